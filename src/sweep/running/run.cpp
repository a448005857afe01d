#include "sweep/running/run.hpp"

#include <algorithm>
#include <map>

namespace lastmove {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

i64 chunks_in_shard(const SweepPlan& plan, i64 shard, i64 shards) { return (plan.chunks() - shard + shards) / shards; }

/// Solves some saved chunks again, to see that the file's text still means the games that they are about.
void refuse_changed_meaning(const SweepPlan& plan, const Store& store) {
  if (store.has_present_grammar()) return;
  const std::atomic<bool> never = false;
  ChunkSolver solver(plan, never);
  const auto end = Clock::now() + 2s;
  const auto gist = [](Chunk chunk) {  // the record of a summary depends on the order in which chunks were solved
    chunk.totals.results.preperiod = {};
    return encode_chunk(chunk);
  };
  for (const i64 id : store.ids()) {
    const auto saved = id < plan.chunks() ? store.load(id) : std::nullopt;
    if (!saved || saved->totals.unfinished > 0) continue;
    const Chunk fresh = solver.solve(id, 0).value();
    if (fresh.totals.unfinished == 0 && gist(fresh) != gist(*saved)) {
      throw Error(
          tr("An earlier release saved {file}, and read its rules or conditions as another sweep.", store.path()),
          tr("The file was left as it is. CHANGELOG.md lists the spellings that have changed. Sweep again, into a new "
             "file. Its rules are:") +
              "\n" + store.request().rules);
    }
    if (Clock::now() > end) return;
  }
}

/// `kept` gets the rows that the law is fitted on.
void take_chunk(SweepWorking& work, const Chunk& chunk, TakeRow take, std::vector<SweepRow>& kept) {
  work.totals.add(chunk.totals);
  for (const SweepRow& row : chunk.rows) {
    if (!work.plan.summary) take(row);
    if (work.plan.has_law()) kept.push_back(row);
  }
}

void seek_law(SweepWorking& work, const std::vector<SweepRow>& rows) {
  work.law_sought = work.plan.has_law() && work.missing_chunks == 0 && work.shards == 1 && work.totals.unfinished == 0;
  if (work.law_sought) work.law = fit_law(work.plan, rows);
}

}  // namespace

void run_sweep(SweepWorking& work, const SweepRequest& request, Workers& workers, TakeRow take) {
  SweepPlan& plan = work.plan;
  if (work.shard < 1 || work.shard > work.shards || work.shards > 1'000'000)
    throw Error(tr("--shard must be like 3/10, with shards numbered from 1 to at most 1,000,000."));
  std::optional<Store> store;
  if (!request.sweep.save.empty()) {
    SweepRequest saved = request;
    saved.sweep.grundy = plan.grundy;
    plan.chunk_size = store.emplace(request.sweep.save, saved, plan.chunk_size).chunk_size();
    refuse_changed_meaning(plan, *store);
  }
  const i64 total = work.chunks = chunks_in_shard(plan, work.shard, work.shards);
  work.saved = store.has_value();
  const auto id_of = [&](i64 place) { return place * work.shards + work.shard - 1; };

  std::vector<SweepRow> kept;
  workers.start(plan, total);
  std::map<i64, Chunk> waiting;  // finished, but after one that is not
  std::vector<Chunk> unsaved;
  auto last_save = Clock::now();
  const auto receive = [&](std::vector<Chunk> chunks, bool flush) {
    for (Chunk& chunk : chunks) {
      if (store) unsaved.push_back(chunk);
      waiting[chunk.id] = std::move(chunk);
    }
    if (!store || (!flush && Clock::now() - last_save < 250ms)) return;
    store->save(std::exchange(unsaved, {}));
    last_save = Clock::now();
  };
  i64 assigned = 0;
  i64 taken = 0;
  bool going = true;
  while (taken < total && going) {
    const i64 ahead = workers.capacity();
    for (; assigned < std::min(total, taken + ahead); ++assigned) {
      auto saved = store ? store->load(id_of(assigned)) : std::nullopt;
      if (saved && saved->totals.unfinished == 0) {  // unfinished games get another try, perhaps with more time
        waiting[id_of(assigned)] = std::move(*saved);
      } else {
        workers.assign(id_of(assigned));
      }
    }
    // Only a chunk that is counted may excuse others from finding small preperiods.
    receive(workers.collect(std::min(ahead / 4, assigned - taken - std::ssize(waiting)),
                            work.totals.results.preperiod.value),
            false);
    for (; waiting.contains(id_of(taken)); ++taken)
      take_chunk(work, waiting.extract(id_of(taken)).mapped(), take, kept);
    const Progress progress{tr("Sweeping"), static_cast<double>(taken + std::ssize(waiting)),
                            static_cast<double>(total)};
    going = !request.options.progress || request.options.progress(progress);
  }
  workers.stop();
  receive(workers.collect(0, 0), true);
  for (const auto& [id, chunk] : waiting) take_chunk(work, chunk, take, kept);
  work.missing_chunks = total - taken - std::ssize(waiting);
  seek_law(work, kept);
}

void merge_sweeps(SweepWorking& work, const std::vector<Store>& stores, TakeRow take) {
  const i64 shards = std::exchange(work.shards, 1);
  work.plan.chunk_size = stores[0].chunk_size();
  std::map<i64, std::vector<const Store*>> holders;
  for (const Store& store : stores) {
    if (!store.matches(stores[0]) || store.request().sweep.shards != shards) {
      throw Error(tr("These files are not all shards of one sweep."),
                  tr("Merge only files made by the same command, with the same n in --shard i/n."));
    }
    if (&store == stores.data()) refuse_changed_meaning(work.plan, store);
    for (const i64 id : store.ids()) holders[id].push_back(&store);
  }
  std::vector<SweepRow> kept;
  std::vector<i64> found(shards);
  for (const auto& [id, files] : holders) {
    std::optional<Chunk> best;
    for (const Store* store : files) {
      auto chunk = store->load(id);
      if (chunk && (!best || chunk->totals.unfinished < best->totals.unfinished)) best = std::move(chunk);
    }
    if (!best) continue;
    take_chunk(work, *best, take, kept);
    ++found[id % shards];
  }
  work.chunks = work.plan.chunks();
  work.saved = true;
  for (i64 shard = 1; shard <= shards; ++shard) {
    const i64 missing = chunks_in_shard(work.plan, shard, shards) - found[shard - 1];
    work.missing_chunks += missing;
    if (missing > 0) work.missing_shards.push_back(shard);
  }
  seek_law(work, kept);
}

}  // namespace lastmove
