/* actionlist for C++17. zlib licence. actionlist.h is the manual, and all of it works from C++.
 * This adds what C cannot say: a world that destroys itself, lambdas that own their captures, and
 * objects that are forgotten as they are destroyed.
 *
 *     struct Toast {
 *         float alpha = 1;
 *         std::string text;
 *         actionlist::anchor anchor;
 *
 *         explicit Toast(actionlist::world &world) : anchor(world, this) {
 *             world.push(act_serial(act_fade(world, &alpha, 0, 2),
 *                                   anchor.call([this] { text.clear(); })));
 *         }
 *     };
 *
 *   Captures    They are destroyed when their action has finished, but never while the lambda runs.
 *               Nothing looks inside them: for one that may dangle, use an anchor or act_bind.
 *   Exceptions  One that leaves a lambda ends the program, since it cannot pass through C.
 *   Snapshots   A lambda that can be copied as bytes is part of a snapshot, captures and all. While
 *               any other lambda or an anchor is alive, taking or restoring one is a mistake. */
#ifndef ACTIONLIST_HPP
#define ACTIONLIST_HPP

#include "actionlist.h"

#include <cstddef>
#include <cstdlib>
#include <list>
#include <memory>
#include <new>
#include <type_traits>
#include <utility>

/* ---- Machinery. Skip to "The world". -------------------------------------------------------- */

namespace actionlist {
namespace detail {

template <class T>
constexpr bool is_plain = std::is_trivially_copyable_v<T> &&
                          alignof(T) <= alignof(std::max_align_t);

template <class T> constexpr void require_plain() {
    static_assert(is_plain<T>, "actionlist copies this as bytes and never runs its destructor; "
                               "capture a std::string or the like in a lambda instead");
}

[[noreturn]] inline void out_of_memory() {
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
    throw std::bad_alloc();
#else
    std::abort();
#endif
}

struct box;

/* What an anchor shares with the world, so that either of them may go first. */
struct tie {
    act_world *world; /* null once it is cut */
    const void *object;
    std::size_t size;
    std::list<box *> boxes;
};

/* A box lies in an object that an action owns, and holds what has a destructor. */
struct box {
    std::shared_ptr<void> content;
    std::shared_ptr<tie> tied_to; /* or null */
    std::list<box *>::iterator place;
};

inline void untie(box &tied) {
    if (tied.tied_to) {
        std::exchange(tied.tied_to, nullptr)->boxes.erase(tied.place);
    }
}

inline void destroy_box(void *object) noexcept {
    untie(*static_cast<box *>(object));
    static_cast<box *>(object)->~box();
}

inline box *make_box(act owner, std::shared_ptr<void> content,
                     const std::shared_ptr<tie> &tied_to = nullptr) {
    void *object = act_hidden_object_(owner, sizeof(box), destroy_box);
    box *made = object ? new (object) box{std::move(content), nullptr, {}} : nullptr;
    if (made && tied_to) {
        made->place = tied_to->boxes.insert(tied_to->boxes.end(), made);
        made->tied_to = tied_to;
    }
    return made;
}

inline void cut(tie &old) {
    if (act_world *world = std::exchange(old.world, nullptr)) {
        act_forget(world, old.object, old.size);
        while (!old.boxes.empty()) {
            box *first = old.boxes.front();
            untie(*first);
            act_object_destroy(world, first);
        }
    }
}

/* Gives a lambda to an action. Returns where it is kept, or null. */
template <class F> void *keep(act owner, F function) {
    if constexpr (is_plain<F>) {
        void *object = act_hidden_object_(owner, sizeof(F), nullptr);
        return object ? new (object) F(std::move(function)) : nullptr;
    } else {
        return make_box(owner, std::make_shared<F>(std::move(function)));
    }
}

template <class F, class Argument> auto invoke(F &function, [[maybe_unused]] Argument argument) {
    if constexpr (std::is_invocable_v<F &, Argument>) {
        return function(argument);
    } else {
        return function();
    }
}

template <class F, class Argument> auto run(void *kept, Argument argument) noexcept {
    if constexpr (is_plain<F>) {
        return detail::invoke(*static_cast<F *>(kept), argument);
    } else {
        std::shared_ptr<void> alive = static_cast<box *>(kept)->content; /* it may end its action */
        return detail::invoke(*static_cast<F *>(alive.get()), argument);
    }
}

template <class F> act listen(act action, act_signal signal, void *kept) {
    act_fn hear = [](act self, void *user) { run<F>(user, self); };
    return kept ? (act_on)(action, signal, hear, kept) : action;
}

/* The state of each action below is one pointer, to where its lambda is kept. */
template <class F> act with_lambda(act action, F function) {
    if (void *kept = keep(action, std::move(function))) {
        *static_cast<void **>(act_state(action)) = kept;
        return action;
    }
    act_cancel(action);
    return act{};
}

template <class F> void run_state(act self, void *state) {
    run<F>(*static_cast<void **>(state), self);
}

} // namespace detail

/* ---- The world ------------------------------------------------------------------------------ */

/* It converts to act_world *, so pass it to any function of actionlist.h. */
class world {
  public:
    explicit world(const act_config &config = {}) : world_(act_world_create(&config)) {
        if (!world_) {
            detail::out_of_memory();
        }
    }
    ~world() {
        act_world_destroy(world_);
    }
    world(const world &) = delete;
    world &operator=(const world &) = delete;

    operator act_world *() const {
        return world_;
    }

    /* Pushes on the root, and returns the action. */
    act push(act action, int lane = 0) const {
        act_push(act_root(world_), action, lane);
        return action;
    }

  private:
    act_world *world_;
};

/* act_object_create for a T, which is built from `arguments`. */
template <class T, class... Arguments> T *create(act owner, Arguments &&...arguments) {
    detail::require_plain<T>();
    void *object = act_object_create(owner, sizeof(T));
    return object ? new (object) T{std::forward<Arguments>(arguments)...} : nullptr;
}

/* ---- Lambdas -----------------------------------------------------------------------------------
 *
 * Each is like the act_ function of its name. A lambda takes (act self) or nothing, except that an
 * interval's takes (float t). A script's captures outlive its awaits. */

template <class F> [[nodiscard]] act call(act_world *in, F function) {
    act_instant_type type{"call", sizeof(void *), detail::run_state<F>};
    return detail::with_lambda((act_instant)(in, &type, nullptr), std::move(function));
}

template <class F> [[nodiscard]] act wait_until(act_world *in, F ready) {
    act_custom_type type{"wait_until", sizeof(void *), nullptr, nullptr, nullptr};
    type.update = [](act self, void *state, double /*dt*/) {
        if (detail::run<F>(*static_cast<void **>(state), self)) {
            act_complete(self);
        }
    };
    return detail::with_lambda((act_custom)(in, &type, nullptr), std::move(ready));
}

template <class F> [[nodiscard]] act interval(act_world *in, double seconds, F on_update) {
    act_interval_type type{"interval", sizeof(void *), nullptr, nullptr, nullptr};
    type.on_update = [](act /*self*/, void *state, float t) {
        detail::run<F>(*static_cast<void **>(state), t);
    };
    return detail::with_lambda((act_interval)(in, &type, nullptr, seconds), std::move(on_update));
}

template <class F> [[nodiscard]] act script(act_world *in, F run) {
    act built = (act_script_with_state)(in, detail::run_state<F>, nullptr, sizeof(void *));
    return detail::with_lambda(built, std::move(run));
}

template <class F> act on(act action, act_signal signal, F listener) {
    return detail::listen<F>(action, signal, detail::keep(action, std::move(listener)));
}

/* ---- Objects that die --------------------------------------------------------------------------
 *
 * Make an ANCHOR the last member of a class, and the destructor forgets the object, as act_forget
 * does, and drops every lambda that was made through the anchor. The world may be destroyed first.
 *
 * Lambdas hold `this`, so the object cannot be copied or moved: keep it in a std::unique_ptr or a
 * std::list. A derived class whose own members are tweened needs an anchor of its own. */
class anchor {
  public:
    template <class T>
    anchor(act_world *in, const T *object) : tie_(new detail::tie{in, object, sizeof *object, {}}) {
        std::shared_ptr<void> cutter(nullptr, [tie = tie_](void *) { detail::cut(*tie); });
        act root = act_root(in);
        if (!detail::make_box(root, std::move(cutter), tie_) && !act_is_finished(root)) {
            detail::out_of_memory();
        }
    }
    ~anchor() {
        detail::cut(*tie_);
    }
    anchor(const anchor &) = delete;
    anchor &operator=(const anchor &) = delete;

    template <class F> [[nodiscard]] act call(F function) const {
        return act_bind(actionlist::call(tie_->world, std::move(function)), tie_->object);
    }
    template <class F> [[nodiscard]] act wait_until(F ready) const {
        return act_bind(actionlist::wait_until(tie_->world, std::move(ready)), tie_->object);
    }
    template <class F> [[nodiscard]] act interval(double seconds, F on_update) const {
        return act_bind(actionlist::interval(tie_->world, seconds, std::move(on_update)),
                        tie_->object);
    }
    template <class F> [[nodiscard]] act script(F run) const {
        return act_bind(actionlist::script(tie_->world, std::move(run)), tie_->object);
    }

    /* The action goes on without the object; only the listener is dropped. */
    template <class F> act on(act action, act_signal signal, F listener) const {
        auto guarded = [tie = tie_, listener = std::move(listener)](act self) mutable {
            if (tie->world) {
                detail::invoke(listener, self);
            }
        };
        auto content = std::make_shared<decltype(guarded)>(std::move(guarded));
        void *kept = detail::make_box(action, std::move(content), tie_);
        return detail::listen<decltype(guarded)>(action, signal, kept);
    }

  private:
    std::shared_ptr<detail::tie> tie_;
};

} // namespace actionlist

/* The functions of actionlist.h that copy a state refuse one that cannot be copied as bytes. */
#define ACT_REFUSE_STATE_(function)                                                               \
    template <                                                                                    \
        class Type, class State, class... Rest,                                                   \
        class = std::enable_if_t<std::is_class_v<State> && !std::is_trivially_copyable_v<State>>> \
    act(function)(act_world *, Type, const State *, Rest...) {                                    \
        actionlist::detail::require_plain<State>();                                               \
        return act{};                                                                             \
    }
ACT_REFUSE_STATE_(act_custom)
ACT_REFUSE_STATE_(act_interval)
ACT_REFUSE_STATE_(act_instant)
ACT_REFUSE_STATE_(act_script_with_state)
ACT_REFUSE_STATE_(act_tween_custom)
#undef ACT_REFUSE_STATE_

#endif
