// When a connection breaks, Gloo fails the messages that have not started, but forgets one that is
// half sent. So each peer has a sentinel, a receive that is never answered and only ever fails,
// and a watcher wakes the waits for a peer whose sentinel has failed.
#include "libs/rccl/cpu/mesh.h"

#include <gloo/transport/context.h>
#include <gloo/transport/tcp/device.h>

#include <arpa/inet.h>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstring>
#include <list>
#include <thread>

using namespace std::chrono_literals;
using Buffer = gloo::transport::UnboundBuffer;

namespace {

// A peer may compute for any length of time before it takes part.
constexpr std::chrono::milliseconds forever = 24h * 3650;
// Gloo gives a connection five times this. Less fails on a crowded machine; more delays the error
// when a rank dies while the others connect.
constexpr std::chrono::milliseconds connect_timeout = 6s;
// Less costs idle time; more delays the error when a peer dies in the middle of a message.
constexpr std::chrono::milliseconds watch_period = 100ms;
constexpr uint64_t sentinel_slot = UINT64_MAX;

// Gloo ends the process if a message does not fit its receiver. So the sizes travel in a header,
// and the body's slot depends on its size.
struct Transfer {
    message wanted{};
    size_t sizes[2]{};
    std::vector<char> stage;
    std::unique_ptr<Buffer> header, body;
};

struct Wait {
    int peer;
    Buffer *buffer;
};

// Gloo writes to a socket in the caller's thread, which may be the program's.
class WithoutSigpipe {
  public:
    WithoutSigpipe() {
        sigemptyset(&pipe);
        sigaddset(&pipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &pipe, &before);
    }
    ~WithoutSigpipe() {
        if (sigismember(&before, SIGPIPE)) return;
        const timespec now{};
        sigtimedwait(&pipe, nullptr, &now);
        pthread_sigmask(SIG_SETMASK, &before, nullptr);
    }

  private:
    sigset_t pipe{}, before{};
};

template <class Function> ncclResult_t guarded(ncclResult_t failure, Function function) noexcept {
    try {
        function();
        return ncclSuccess;
    } catch (const std::bad_alloc &) {
        return ncclSystemError;
    } catch (...) {
        return failure;
    }
}

} // namespace

struct flight {
    std::list<Transfer> transfers;
};

struct mesh {
    std::shared_ptr<gloo::transport::Context> context;
    std::vector<std::unique_ptr<Buffer>> sentinels;
    std::unique_ptr<Buffer> unanswered;
    char nothing = 0;
    std::atomic<ncclResult_t> failure{ncclSuccess};
    std::thread watcher;
    std::mutex lock; // for all below
    std::condition_variable changed;
    std::list<Wait> waits;
    bool stopping = false;
};

namespace {

bool is_lost(Buffer &sentinel) {
    sentinel.abortWaitRecv();
    return guarded(ncclRemoteError, [&] { sentinel.waitRecv(forever); }) != ncclSuccess;
}

void watch(mesh *self) {
    std::unique_lock held(self->lock);
    while (!self->stopping) {
        for (const Wait &wait : self->waits) {
            const auto &sentinel = self->sentinels[wait.peer];
            if (!self->failure && sentinel && !is_lost(*sentinel)) continue;
            wait.buffer->abortWaitRecv();
            wait.buffer->abortWaitSend();
        }
        self->changed.wait_for(held, watch_period);
    }
}

// A wait that times out is Gloo's only way to close all connections and fail their messages.
void close_mesh(mesh *self, ncclResult_t why) {
    ncclResult_t none = ncclSuccess;
    if (!self->failure.compare_exchange_strong(none, why)) return;
    guarded(why, [&] { self->unanswered->waitRecv(1ms); });
    self->changed.notify_all();
}

void await(mesh *self, const message &wanted, Buffer &buffer) {
    auto wait = [&](std::chrono::milliseconds time) {
        return wanted.outgoing ? buffer.waitSend(time) : buffer.waitRecv(time);
    };
    std::unique_lock held(self->lock);
    auto entry = self->waits.insert(self->waits.end(), {wanted.peer, &buffer});
    held.unlock();
    bool done = false;
    ncclResult_t status = guarded(ncclRemoteError, [&] { done = wait(forever); });
    held.lock();
    self->waits.erase(entry);
    held.unlock();
    // The peer may have left just after the message was complete.
    while (!status && !done) status = guarded(ncclRemoteError, [&] { done = wait(1ms); });
    if (status) close_mesh(self, status);
}

void destroy_mesh(mesh *self) {
    if (self && self->watcher.joinable()) {
        std::unique_lock held(self->lock);
        self->stopping = true;
        held.unlock();
        self->changed.notify_all();
        self->watcher.join();
    }
    delete self;
}

ncclResult_t create_mesh(mesh **result, uint32_t host, int rank, int size, mesh_address *own) {
    return guarded(ncclSystemError, [&] {
        char name[INET_ADDRSTRLEN];
        gloo::transport::tcp::attr place(inet_ntop(AF_INET, &host, name, sizeof name));
        place.ai_family = AF_INET;
        auto self = std::make_unique<mesh>();
        self->context = gloo::transport::tcp::CreateDevice(place)->createContext(rank, size);
        self->context->setTimeout(connect_timeout);
        self->unanswered = self->context->createUnboundBuffer(&self->nothing, 1);
        self->sentinels.resize(size);
        for (int peer = 0; peer < size; peer++) {
            if (peer == rank) continue;
            std::vector<char> bytes = self->context->createPair(peer)->address().bytes();
            static_assert(gloo::transport::Address::kMaxByteSize <= sizeof own->bytes);
            own[peer].length = bytes.size();
            std::memcpy(own[peer].bytes, bytes.data(), bytes.size());
        }
        *result = self.release();
    });
}

ncclResult_t connect_mesh(mesh *self, const mesh_address *peers) {
    return guarded(ncclRemoteError, [&] {
        for (int peer = 0; peer < self->context->size; peer++) {
            if (peer == self->context->rank) continue;
            const char *bytes = peers[peer].bytes;
            self->context->getPair(peer)->connect({bytes, bytes + peers[peer].length});
            self->sentinels[peer] = self->context->createUnboundBuffer(&self->nothing, 1);
            self->sentinels[peer]->recv(peer, sentinel_slot);
        }
        self->watcher = std::thread(watch, self);
    });
}

void post_message(mesh *self, flight **into, const message *wanted) {
    if (self->failure) return;
    const WithoutSigpipe quiet;
    auto start = [&](std::unique_ptr<Buffer> &buffer, void *address, size_t bytes, uint64_t slot) {
        buffer = self->context->createUnboundBuffer(address, bytes);
        wanted->outgoing ? buffer->send(wanted->peer, slot) : buffer->recv(wanted->peer, slot);
    };
    ncclResult_t status = guarded(ncclRemoteError, [&] {
        if (!*into) *into = new flight;
        Transfer &transfer = (*into)->transfers.emplace_back();
        transfer.wanted = *wanted;
        transfer.sizes[0] = wanted->bytes;
        transfer.sizes[1] = wanted->whole;
        start(transfer.header, transfer.sizes, sizeof transfer.sizes, wanted->tag * 2);
        uint64_t slot = ((wanted->tag + (wanted->bytes * 0x9e3779b97f4a7c15)) * 2) + 1;
        char *address = static_cast<char *>(wanted->address);
        if (wanted->staged && wanted->outgoing)
            transfer.stage.assign(address, address + wanted->bytes);
        if (wanted->staged) transfer.stage.resize(wanted->bytes);
        if (wanted->bytes)
            start(transfer.body, wanted->staged ? transfer.stage.data() : address, wanted->bytes,
                  slot);
    });
    if (status) close_mesh(self, status);
}

void await_all(mesh *self, const flight &all) {
    for (const Transfer &transfer : all.transfers) {
        if (!self->failure) await(self, transfer.wanted, *transfer.header);
        if (self->failure) return;
        if (transfer.sizes[0] != transfer.wanted.bytes ||
            transfer.sizes[1] != transfer.wanted.whole)
            close_mesh(self, ncclInvalidUsage);
    }
    for (const Transfer &transfer : all.transfers) {
        if (!self->failure && transfer.body) await(self, transfer.wanted, *transfer.body);
        if (!self->failure && !transfer.wanted.outgoing && !transfer.stage.empty())
            std::memcpy(transfer.wanted.address, transfer.stage.data(), transfer.stage.size());
    }
}

ncclResult_t finish_flight(mesh *self, flight **all) {
    ncclResult_t status = guarded(ncclSystemError, [&] {
        if (*all) await_all(self, **all);
    });
    if (status) close_mesh(self, status);
    delete *all;
    *all = nullptr;
    return self->failure;
}

} // namespace

extern "C" const mesh_functions anyhip_gloo = {create_mesh,   connect_mesh, post_message,
                                               finish_flight, close_mesh,   destroy_mesh};
