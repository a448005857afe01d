#include "sweep/running/store.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <utility>

#include "base/checksum.hpp"
#include "base/decode.hpp"
#include "base/unicode.hpp"

namespace lastmove {
namespace {

using Json = nlohmann::json;
constexpr i64 kApplication = 0x4C4D5356;  // "LMSV"
constexpr i64 kFormatOfResults = 1;
constexpr i64 kFormatWithGrundy = 2;
/// It goes up when some spelling of rules or conditions gets another meaning. A file without it has 1.
constexpr int kGrammar = 2;

Json identity(const SweepRequest& request) {
  const SweepOptions& sweep = request.sweep;
  Json json{{"rules", decode_text(request.rules, request.options.encoding)},
            {"set", request.options.set},
            {"over", request.options.over},
            {"subsets", sweep.subsets},
            {"size", sweep.size.value_or(0)},
            {"where", sweep.where},
            {"claim", sweep.claim},
            {"summary", sweep.summary}};
  if (sweep.grundy) json["grundy"] = true;
  json["grammar"] = kGrammar;
  return json;
}

std::string dump(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// A file of format 1 may hold U+FFFD for a sign of Windows-1252, in a comment of the rules.
bool is_same_sweep(const SweepRequest& one, const SweepRequest& other) {
  Json a = identity(one);
  Json b = identity(other);
  const auto take_rules = [](Json& json) {
    return to_code_points(std::exchange(json["rules"], {}).get<std::string>());
  };
  const auto match = [](char32_t x, char32_t y) { return x == y || x == U'\uFFFD' || y == U'\uFFFD'; };
  return std::ranges::equal(take_rules(a), take_rules(b), match) && dump(a) == dump(b);
}

void write_totals(Json& json, const PeriodTotals& totals) {
  json["period_sum"] = totals.sum.small();
  json["max_period"] = {totals.period.value, totals.period.index};
  json["max_preperiod"] = {totals.preperiod.value, totals.preperiod.index};
}

PeriodTotals read_totals(const Json& json) {
  const auto record = [&](const char* key) { return SweepRecord{json.at(key).at(0), json.at(key).at(1)}; };
  return {json.at("period_sum").get<i64>(), record("max_period"), record("max_preperiod")};
}

}  // namespace

std::string encode_chunk(const Chunk& chunk) {
  const Totals& totals = chunk.totals;
  Json json{{"games", totals.games},
            {"classes", totals.classes},
            {"unfinished", totals.unfinished},
            {"unfinished_games", totals.unfinished_games},
            {"counterexample", totals.counterexample.value_or(-1)},
            {"rows", Json::array()}};
  write_totals(json, totals.results);
  if (totals.grundy.sum > 0) write_totals(json["grundy"], totals.grundy);
  for (const auto& [index, players, found, grundy] : chunk.rows) {
    Json row{
        index, players, found.preperiod, found.period, found.block.losers, found.block.survivors, found.block.owners};
    if (grundy.cycle.period > 0) row.push_back({grundy.cycle.preperiod, grundy.cycle.period, grundy.saltus});
    json["rows"].push_back(std::move(row));
  }
  return dump(json);
}

Chunk decode_chunk(i64 id, std::string_view text) {
  constexpr std::size_t kGrundyInARow = 7;
  const Json json = Json::parse(text);
  Chunk chunk{
      id,
      {json.at("games"), read_totals(json), json.contains("grundy") ? read_totals(json["grundy"]) : PeriodTotals(),
       json.at("classes"), json.at("unfinished"), json.at("unfinished_games")}};
  if (json.at("counterexample") >= 0) chunk.totals.counterexample = json.at("counterexample").get<i64>();
  for (const Json& row : json.at("rows")) {
    chunk.rows.push_back({row.at(0), row.at(1), {row.at(2), row.at(3), {row.at(4), row.at(5), row.at(6)}}});
    if (row.size() <= kGrundyInARow) continue;
    const Json& grundy = row[kGrundyInARow];
    chunk.rows.back().grundy = {{grundy.at(0), grundy.at(1)}, grundy.at(2)};
  }
  return chunk;
}

class Store::Statement {
 public:
  /// `values` stand for the question marks.
  template <class... Values>
  Statement(const Store& store, const char* sql, const Values&... values) : store_(store) {
    sqlite3_stmt* handle = nullptr;
    store.check(sqlite3_prepare_v2(store.database_.get(), sql, -1, &handle, nullptr));
    statement_.reset(handle);
    (store.check(bind(values)), ...);
  }

  bool step() {
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) store_.check(result);
    return result == SQLITE_ROW;
  }
  i64 number(int column) { return sqlite3_column_int64(statement_.get(), column); }
  i64 only_number() { return step() ? number(0) : 0; }
  std::string text(int column) {
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_.get(), column));
    return bytes != nullptr ? bytes : "";
  }

 private:
  int bind(i64 value) { return sqlite3_bind_int64(statement_.get(), ++bound_, value); }
  int bind(const std::string& text) {
    return sqlite3_bind_text64(statement_.get(), ++bound_, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
  }

  const Store& store_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, sqlite3_finalize};
  int bound_ = 0;
};

/// SQLite does not notice a changed digit.
i64 Store::checksum(i64 id, std::string_view text) const {
  return static_cast<i64>(hash_on(hash_on(header_hash_, fmt::format("{} ", id)), text) >> 1);
}

void Store::check(int result) const {
  if (result == SQLITE_OK) return;
  const int code = sqlite3_errcode(database_.get());
  if (code == SQLITE_CANTOPEN)
    throw Error(tr("I cannot open {file}: {reason}.", path_,
                   std::generic_category().message(sqlite3_system_errno(database_.get()))));
  if (code == SQLITE_BUSY)
    throw Error(
        tr("Another program has locked the saved sweep {file}.", path_),
        tr("Chunks saved earlier are kept. Close that program or let it finish, and run the same command again."));
  if (code == SQLITE_NOTADB || code == SQLITE_CORRUPT)
    throw Error(tr("{file} is damaged, or is not a saved sweep.", path_),
                tr("It was left as it is. Run the sweep into a new file."));
  throw Error(tr("The saved sweep {file} cannot be used: {reason}.", path_, sqlite3_errmsg(database_.get())),
              tr("Chunks saved earlier are kept. If the disk is full, make room and run the same command again."));
}

void Store::run(const char* sql) const { check(sqlite3_exec(database_.get(), sql, nullptr, nullptr, nullptr)); }

void Store::open(int flags) {
  sqlite3* handle = nullptr;
  const std::string name = path_.starts_with('/') ? path_ : "./" + path_;  // never a URI, nor ":memory:"
  const int result = sqlite3_open_v2(name.c_str(), &handle, flags, nullptr);
  database_.reset(handle, sqlite3_close);
  check(result);
  sqlite3_busy_timeout(handle, 10'000);
}

void Store::read_header() {
  if (Statement(*this, "PRAGMA application_id").only_number() != kApplication)
    throw Error(tr("{file} is not a saved sweep.", path_), tr("Choose another file."));
  const i64 format = Statement(*this, "PRAGMA user_version").only_number();
  if (format != kFormatOfResults && format != kFormatWithGrundy)
    throw Error(tr("{file} was saved by a later version of lastmove.", path_));
  Statement header(*this, "SELECT request, shard, shards, chunk_size FROM sweep");
  try {
    const Json json = Json::parse(header.step() ? header.text(0) : "");
    request_ = {json.at("rules"),
                {.set = json.at("set"), .over = json.at("over")},
                {.subsets = json.at("subsets"),
                 .where = json.at("where"),
                 .claim = json.at("claim"),
                 .summary = json.at("summary"),
                 .shard = header.number(1),
                 .shards = header.number(2),
                 .grundy = json.contains("grundy")}};
    if (json.at("size") != 0) request_.sweep.size = json.at("size").get<int>();
    chunk_size_ = header.number(3);
    has_present_grammar_ = json.value("grammar", 1) == kGrammar;
    header_hash_ = hash_on(
        kHashOfNothing, fmt::format("{} {} {} {} ", header.text(0), header.number(1), header.number(2), chunk_size_));
  } catch (const Json::exception&) {
    chunk_size_ = 0;
  }
  if (chunk_size_ < 1 || chunk_size_ > 1 << 24 || request_.sweep.shards < 1 || request_.sweep.shards > 1'000'000)
    throw Error(tr("{file} is damaged.", path_), tr("Run that sweep again, into a new file."));
}

void Store::create(const SweepRequest& request, i64 chunk_size) {
  run(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};"
                  "CREATE TABLE sweep (request TEXT NOT NULL, shard INTEGER NOT NULL, shards INTEGER NOT NULL, "
                  "chunk_size INTEGER NOT NULL);"
                  "CREATE TABLE chunk (id INTEGER PRIMARY KEY, result TEXT NOT NULL, checksum INTEGER NOT NULL);",
                  kApplication, request.sweep.grundy ? kFormatWithGrundy : kFormatOfResults)
          .c_str());
  const SweepOptions& sweep = request.sweep;
  Statement(*this, "INSERT INTO sweep VALUES (?, ?, ?, ?)", dump(identity(request)), sweep.shard, sweep.shards,
            chunk_size)
      .step();
}

/// Not read-only, since after a kill SQLite must be able to roll back a half-written change.
Store::Store(const std::string& path) : path_(path) {
  open(SQLITE_OPEN_READWRITE);
  read_header();
}

Store::Store(const std::string& path, const SweepRequest& request, i64 chunk_size) : path_(path) {
  open(SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
  if (Statement(*this, "PRAGMA page_count").only_number() == 0) {
    // Another process may be creating the file too. Whichever gets the lock first does it.
    run("BEGIN IMMEDIATE");
    if (Statement(*this, "SELECT count(*) FROM sqlite_master").only_number() == 0) create(request, chunk_size);
    run("COMMIT");
  }
  read_header();
  if (!is_same_sweep(request, request_) || request.sweep.shard != request_.sweep.shard ||
      request.sweep.shards != request_.sweep.shards) {
    throw Error(tr("{file} holds another sweep, or another shard of this one, so it was left as it is.", path_),
                tr("Choose another file. `lastmove merge {file}` shows what it holds.", path_));
  }
}

bool Store::matches(const Store& other) const {
  return is_same_sweep(request_, other.request_) && chunk_size_ == other.chunk_size_;
}

std::vector<i64> Store::ids() const {
  std::vector<i64> all;
  for (Statement query(*this, "SELECT id FROM chunk"); query.step();) all.push_back(query.number(0));
  return all;
}

std::optional<Chunk> Store::load(i64 id) const {
  Statement query(*this, "SELECT result, checksum FROM chunk WHERE id = ?", id);
  if (!query.step()) return std::nullopt;
  const std::string text = query.text(0);
  if (checksum(id, text) != query.number(1)) return std::nullopt;  // damaged, so it counts as not done
  return decode_chunk(id, text);
}

void Store::save(const std::vector<Chunk>& chunks) {
  if (chunks.empty()) return;
  run("BEGIN IMMEDIATE");
  for (const Chunk& chunk : chunks) {
    const std::string text = encode_chunk(chunk);
    Statement(*this, "INSERT OR REPLACE INTO chunk VALUES (?, ?, ?)", chunk.id, text, checksum(chunk.id, text)).step();
  }
  run("COMMIT");
}

}  // namespace lastmove
