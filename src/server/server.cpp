// Only this file sees libevent. One thread runs its loop and alone touches the connections; each call has one more.
#include "server/server.hpp"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <event2/thread.h>
#include <fmt/format.h>
#include <netinet/in.h>

#include <atomic>
#include <csignal>
#include <list>
#include <memory>
#include <thread>

#include "api/calls.hpp"
#include "base/embedded.hpp"
#include "base/message.hpp"
#include "lastmove/error.hpp"

namespace lastmove {
namespace {

constexpr ev_ssize_t kMostRequestBytes = 2'000'000;
constexpr ev_ssize_t kMostHeaderBytes = 65'536;
constexpr int kCallsAtOnce = 32;
constexpr int kSecondsOfSilence = 2;
constexpr int kSecondsForSlowReader = 60;
constexpr timeval kHeartbeat{.tv_usec = 100'000};
constexpr std::string_view kCallsPath = "/api/";
// The statuses that libevent 2.1 has no name for.
constexpr int kForbidden = 403;
constexpr int kLengthRequired = 411;

template <class Thing>
using Owned = std::unique_ptr<Thing, void (*)(Thing*)>;

const char* header(evhttp_request* request, const char* name) {
  return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

Owned<evbuffer> buffer_of(std::string_view bytes) {
  Owned<evbuffer> buffer(evbuffer_new(), evbuffer_free);
  evbuffer_add(buffer.get(), bytes.data(), bytes.size());
  return buffer;
}

void add_headers(evhttp_request* request, const char* type) {
  evkeyvalq* headers = evhttp_request_get_output_headers(request);
  evhttp_add_header(headers, "Content-Type", type);
  evhttp_add_header(headers, "Content-Security-Policy",
                    "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; "
                    "form-action 'none'; frame-ancestors 'none'");
  evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
  evhttp_add_header(headers, "Cache-Control", "no-cache");
  evhttp_add_header(headers, "Connection", "close");  // an idle one might be cut off just as it is used again
  evhttp_remove_header(evhttp_request_get_input_headers(request), "Connection");
}

void reply(evhttp_request* request, int status, std::string_view type, std::string_view body) {
  add_headers(request, fmt::format("{}; charset=utf-8", type).c_str());
  const bool wants_body = evhttp_request_get_command(request) != EVHTTP_REQ_HEAD;
  evhttp_send_reply(request, status, nullptr, wants_body ? buffer_of(body).get() : nullptr);
}

void refuse(evhttp_request* request, int status, const std::string& reason) {
  reply(request, status, "text/plain", reason + '\n');
}

/// Another site can make a browser send requests here, and by pointing its own name at 127.0.0.1, read the answers.
/// The first shows in Origin and the second in Host.
bool is_from_our_page(evhttp_request* request, int port) {
  const char* origin = header(request, "Origin");
  const std::string host = header(request, "Host") != nullptr ? header(request, "Host") : "";
  const auto is_ours = [&](std::string_view name) {
    return host == fmt::format("{}:{}", name, port) || (port == 80 && host == name);
  };
  return (is_ours("127.0.0.1") || is_ours("localhost")) && (origin == nullptr || origin == "http://" + host);
}

bool has_plain_body(evhttp_request* request) {
  return header(request, "Content-Length") != nullptr && header(request, "Transfer-Encoding") == nullptr &&
         header(request, "Content-Encoding") == nullptr;
}

std::string_view media_type(std::string_view name) {
  if (name.ends_with(".html")) return "text/html";
  if (name.ends_with(".css")) return "text/css";
  return name.ends_with(".js") ? "text/javascript" : "image/svg+xml";
}

/// One request to /api/NAME, from its arrival until it is answered or abandoned.
class Call {
 public:
  Call(evhttp_request* request, std::string name) : request_(request), name_(std::move(name)) {
    evbuffer* input = evhttp_request_get_input_buffer(request);
    body_.resize(evbuffer_get_length(input));
    evbuffer_remove(input, body_.data(), body_.size());
    add_headers(request, "application/json");
    evhttp_send_reply_start(request, HTTP_OK, nullptr);
  }

  [[nodiscard]] bool is_running() const { return thread_.joinable(); }

  /// `done` is set off once there is an answer.
  void start(event* done) {
    thread_ = std::thread([this, done] {
      answer_ = answer_call(name_, body_, [this](const Progress&) { return wanted_.load(); });
      answered_ = true;
      event_active(done, 0, 0);
    });
  }

  /// JSON may start with spaces. One is sent now and then, and the work is given up once that fails: nobody is waiting.
  void send_heartbeat() {
    wanted_ = evhttp_request_get_connection(request_) != nullptr;
    send(" ");
  }

  /// False while the work goes on.
  bool try_to_end() {
    if (!answered_) return false;
    thread_.join();
    send(answer_);
    evhttp_send_reply_end(request_);
    return true;
  }

 private:
  void send(std::string_view text) { evhttp_send_reply_chunk(request_, buffer_of(text).get()); }

  evhttp_request* request_;  // it outlives its connection, until the reply is ended
  std::string name_;
  std::string body_;
  std::string answer_;
  std::atomic<bool> wanted_ = true;
  std::atomic<bool> answered_ = false;
  std::thread thread_;
};

class Server {
 public:
  explicit Server(int port) {
    evhttp_set_max_body_size(http_.get(), kMostRequestBytes);
    evhttp_set_max_headers_size(http_.get(), kMostHeaderBytes);
    evhttp_set_flags(http_.get(), EVHTTP_SERVER_LINGERING_CLOSE);  // so that a sender of too much hears why
    evhttp_set_timeout(http_.get(), kSecondsOfSilence);
    evhttp_set_allowed_methods(http_.get(), UINT16_MAX);
    evhttp_set_gencb(
        http_.get(), [](evhttp_request* request, void* server) { static_cast<Server*>(server)->route(request); }, this);
    listen_on(port);
  }

  [[nodiscard]] int port() const { return port_; }
  void run() { event_base_dispatch(loop_.get()); }

 private:
  void listen_on(int port) {
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    address.sin_port = htons(port);
    auto* general = reinterpret_cast<sockaddr*>(&address);
    socklen_t size = sizeof address;
    evconnlistener* listener = evconnlistener_new_bind(
        loop_.get(), nullptr, nullptr, LEV_OPT_REUSEABLE | LEV_OPT_CLOSE_ON_FREE, -1, general, sizeof address);
    if (listener == nullptr) {
      throw Error(tr("I cannot listen on port {port}: {reason}.", port, std::generic_category().message(errno)),
                  tr("Choose another with --port."));
    }
    evhttp_bind_listener(http_.get(), listener);
    getsockname(evconnlistener_get_fd(listener), general, &size);
    port_ = ntohs(address.sin_port);
  }

  void route(evhttp_request* request) {
    evhttp_connection_set_timeout(evhttp_request_get_connection(request), kSecondsForSlowReader);
    if (!is_from_our_page(request, port_))
      return refuse(request, kForbidden, tr("lastmove answers only its own page, at 127.0.0.1 or localhost."));
    const evhttp_cmd_type method = evhttp_request_get_command(request);
    const char* asked = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    const std::string path = asked == nullptr || asked == std::string_view("/") ? "/index.html" : asked;
    if (method == EVHTTP_REQ_GET || method == EVHTTP_REQ_HEAD) {
      if (const auto bytes = embedded("web" + path)) return reply(request, HTTP_OK, media_type(path), *bytes);
    } else if (method != EVHTTP_REQ_POST) {
      return refuse(request, HTTP_BADMETHOD, tr("Use GET or POST."));
    } else if (!has_plain_body(request)) {
      return refuse(request, kLengthRequired, tr("Send a plain body, with its Content-Length."));
    } else if (path.starts_with(kCallsPath)) {
      calls_.emplace_back(request, path.substr(kCallsPath.size()));
      return advance();
    }
    refuse(request, HTTP_NOTFOUND, tr("There is no such page."));
  }

  /// Sends the answers that are ready, and starts the calls that have waited longest.
  void advance() {
    calls_.remove_if([](Call& call) { return call.try_to_end(); });
    auto call = calls_.begin();
    for (int place = 0; place < kCallsAtOnce && call != calls_.end(); ++place, ++call) {
      if (!call->is_running()) call->start(answered_.get());
    }
    if (!calls_.empty() && event_pending(heartbeat_.get(), EV_TIMEOUT, nullptr) == 0)
      event_add(heartbeat_.get(), &kHeartbeat);
  }

  void beat() {
    for (Call& call : calls_) call.send_heartbeat();
    advance();
  }

  template <void (Server::*kHandler)()>
  Owned<event> event_for() {
    const auto handle = [](evutil_socket_t, short, void* server) { (static_cast<Server*>(server)->*kHandler)(); };
    return {event_new(loop_.get(), -1, 0, handle, this), event_free};
  }

  Owned<event_base> loop_{event_base_new(), event_base_free};
  Owned<evhttp> http_{evhttp_new(loop_.get()), evhttp_free};
  Owned<event> answered_ = event_for<&Server::advance>();
  Owned<event> heartbeat_ = event_for<&Server::beat>();
  std::list<Call> calls_;
  int port_ = 0;
};

}  // namespace

void serve(int port, const std::function<void(int)>& ready) {
  std::signal(SIGPIPE, SIG_IGN);
  evthread_use_pthreads();
  Server server(port);
  ready(server.port());
  server.run();
}

}  // namespace lastmove
