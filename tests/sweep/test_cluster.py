"""Sweeps on a real Dask cluster of two worker processes, bound to 127.0.0.1."""

import json
import logging
import os
import signal
import sqlite3
import unittest
from contextlib import closing

import lastmove
from distributed import Client, LocalCluster
from program import answer, scratch_folder

LARGE = {"rules": "take S", "subsets": "S=1..25", "summary": True}


class Cluster(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cluster = LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None, silence_logs=logging.CRITICAL
        )
        cls.addClassCleanup(cluster.close)
        cls.client = Client(cluster)
        cls.addClassCleanup(cls.client.close)
        cls.local = lastmove.sweep(**LARGE).render("json")

    def test_rows_and_law_are_those_of_a_local_run(self):
        for family in (
            {"rules": "stones-family", "over": "k=3..64", "claim": "preperiod < 200"},
            {"rules": "take S", "subsets": "S=1..9", "show": "grundy"},
            {"rules": "take S vs T", "subsets": {"S": range(1, 6), "T": range(1, 7)}, "where": "period > 2"},
        ):
            self.assertEqual(
                lastmove.sweep(**family, client=self.client).render("json"), lastmove.sweep(**family).render("json")
            )

    def test_a_killed_worker_changes_nothing(self):
        self.client.wait_for_workers(2)
        victims = list(self.client.run(os.getpid).values())[:1]

        def kill_one(task, done, total):
            if victims and 0.1 < done / total < 1:
                os.kill(victims.pop(), signal.SIGKILL)

        self.assertEqual(lastmove.sweep(**LARGE, client=self.client, progress=kill_one).render("json"), self.local)
        self.assertEqual(victims, [])

    def test_the_command_line_resumes_what_the_cluster_saved(self):
        file = scratch_folder(self) / "run.sqlite"

        def give_up(task, done, total):
            if done > 0:
                raise KeyboardInterrupt

        self.assertRaises(KeyboardInterrupt, lastmove.sweep, **LARGE, client=self.client, save=file, progress=give_up)
        with closing(sqlite3.connect(file)) as database:
            self.assertIn(database.execute("SELECT count(*) FROM chunk").fetchone()[0], range(1, 512))
        self.assertEqual(
            answer("sweep", "take S", "--subsets=S=1..25", "--summary", "--save", str(file)), json.loads(self.local)
        )

    def test_an_error_on_a_worker_comes_back(self):
        with self.assertRaisesRegex(lastmove.Error, "zero"):
            lastmove.sweep("take 1..k", over="k=1..6", where="period / (k - 3) > 0", client=self.client)
