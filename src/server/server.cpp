// Only this file sees cpp-httplib.
#include "server/server.hpp"

#include <fmt/core.h>
#include <httplib.h>

#include <csignal>

#include "api/calls.hpp"
#include "base/embedded.hpp"
#include "base/message.hpp"
#include "lastmove/error.hpp"

namespace lastmove {
namespace {

using namespace std::chrono_literals;
using Handled = httplib::Server::HandlerResponse;

constexpr std::size_t kMostRequestBytes = 2'000'000;
constexpr std::size_t kRequestsAtOnce = 32;

/// Another site can make a browser send requests here, and by pointing its own name at 127.0.0.1, read the answers.
/// The first shows in Origin and the second in Host.
bool is_from_our_page(const httplib::Request& request, int port) {
  const std::string host = request.get_header_value("Host");
  const auto is_ours = [&](std::string_view name) {
    return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
  };
  return (is_ours("127.0.0.1") || is_ours("localhost")) &&
         (!request.has_header("Origin") || request.get_header_value("Origin") == "http://" + host);
}

Handled screen(const httplib::Request& request, httplib::Response& response, int port) {
  // HTTP lets a server send the whole reply to a Range request. The library would cut any reply, whatever its status.
  const_cast<httplib::Request&>(request).ranges.clear();
  const auto refuse = [&](int status, const std::string& reason) {
    response.status = status;
    response.set_content(reason + '\n', "text/plain");
    return Handled::Handled;
  };
  if (!is_from_our_page(request, port))
    return refuse(403, tr("lastmove answers only its own page, at 127.0.0.1 or localhost."));
  if (request.method != "GET" && request.method != "HEAD" && request.method != "POST")
    return refuse(405, tr("Use GET or POST."));
  // The library holds only a plain body of a stated length to its limit.
  if (request.has_header("Transfer-Encoding") || request.has_header("Content-Encoding") ||
      (request.method == "POST" && !request.has_header("Content-Length")))
    return refuse(411, tr("Send a plain body, with its Content-Length."));
  return Handled::Unhandled;
}

void send_asset(const httplib::Request& request, httplib::Response& response) {
  const std::string name = request.path == "/" ? "/index.html" : request.path;
  const auto bytes = embedded("web" + name);
  response.status = bytes ? 200 : 404;
  if (!bytes) return response.set_content(tr("There is no such page.") + '\n', "text/plain");
  const char* type =
      name.ends_with(".html")
          ? "text/html"
          : (name.ends_with(".css") ? "text/css" : (name.ends_with(".js") ? "text/javascript" : "image/svg+xml"));
  response.set_content(std::string(*bytes), fmt::format("{}; charset=utf-8", type));
}

/// JSON may start with spaces. One is sent now and then, and the work is given up once that fails: nobody is waiting.
void send_answer(const httplib::Request& request, httplib::Response& response) {
  response.set_content_provider(
      "application/json", [name = request.matches[1].str(), body = request.body](std::size_t, httplib::DataSink& sink) {
        auto next_beat = std::chrono::steady_clock::now() + 100ms;
        bool wanted = true;
        const std::string answer = answer_call(name, body, [&](const Progress&) {
          if (const auto now = std::chrono::steady_clock::now(); wanted && now >= next_beat) {
            next_beat = now + 100ms;
            wanted = sink.write(" ", 1);
          }
          return wanted;
        });
        if (!wanted || !sink.write(answer.data(), answer.size())) return false;
        sink.done();
        return true;
      });
}

}  // namespace

void serve(int port, const std::function<void(int)>& ready) {
  std::signal(SIGPIPE, SIG_IGN);
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(kRequestsAtOnce); };
  server.set_keep_alive_max_count(1);  // an idle connection would hold a thread
  server.set_read_timeout(2s);
  server.set_payload_max_length(kMostRequestBytes);
  // The library's default would let a second server share the port.
  server.set_socket_options([](socket_t socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Accept-Ranges", "none"},
       {"Cache-Control", "no-cache"}});
  server.set_pre_routing_handler([&port](const httplib::Request& request, httplib::Response& response) {
    return screen(request, response, port);
  });
  server.Get("/[a-z.-]{0,40}", send_asset);
  server.Post("/api/([a-z]{1,20})", send_answer);

  const int asked = port;
  if (asked == 0) port = server.bind_to_any_port("127.0.0.1");
  if (port < 0 || (asked != 0 && !server.bind_to_port("127.0.0.1", port)))
    throw Error(tr("I cannot listen on port {port}: {reason}.", asked, std::generic_category().message(errno)),
                tr("Choose another with --port."));
  ready(port);
  server.listen_after_bind();
}

}  // namespace lastmove
