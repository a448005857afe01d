// What the web file does without: SQLite, since it saves no sweep, and the painter, since a browser has one.
#include "base/unreachable.hpp"
#include "formats/files/images.hpp"
#include "sweep/running/store.hpp"

namespace lastmove {

// The page's calls refuse `save` before they come here.
Store::Store(const std::string& /*path*/, const SweepRequest& /*request*/, i64 /*chunk_size*/) { unreachable(); }
std::optional<Chunk> Store::load(i64 /*id*/) const { unreachable(); }
void Store::save(const std::vector<Chunk>& /*chunks*/) { unreachable(); }

std::string to_png(const Drawing& /*drawing*/) { throw Error(tr("This answer cannot be written in that format.")); }

}  // namespace lastmove
