/* actionlist: animations, menus and game states as lists of actions. zlib licence.
 *
 * THREE IDEAS
 *
 *   An ACTION is something your game does over time: wait, move, fade, be the title screen.
 *   A LIST is an action that contains others, lined up on numbered LANES that run side by side.
 *   A BLOCKING action makes the rest of its lane wait until it has ended.
 *
 * A sequence is a lane where everything blocks. A parallel group is a lane where nothing does. A
 * modal dialog is a blocking action pushed in front of the game. A state machine is an action that
 * completes itself and pushes the next one.
 *
 *     act_world *world = act_world_create(NULL);
 *     act entrance = act_serial(
 *         act_wait(world, 0.3),
 *         act_fade(world, &logo.alpha, 1, 0.5),
 *         act_ease(act_move_by(world, &logo.x, &logo.y, 400, 0, 0.4), ACT_EASE_OUT_BACK));
 *     act_push(act_root(world), entrance, 0);
 *
 *     while (running) {
 *         act_update(world, seconds_since_last_frame);
 *         draw(&logo);
 *     }
 *     act_world_destroy(world);
 *
 * That is enough to begin. When you need more, there is a section below for each of these:
 *
 *   to decide      Scripts; Results and events      to animate     Tweens; Easing; Keyframes
 *   to control     Commands; Signals                to go back     Timelines; Snapshots
 *   to extend      Your own actions                 to stay safe   Objects that die or move
 *
 * THE PROMISE
 *
 * The frame rate does not change what happens. One update of a second and sixty of a sixtieth make
 * the same calls to your code, in one order and at one act_now(), and leave the same end values.
 * Four things do depend on frames: polling hooks, endless repeats of zero length, runaways (see
 * act_update), and callbacks that use a value in mid-tween, since it is written once a frame.
 *
 * GOOD TO KNOW
 *
 *   Handles    An `act` is a small value; copy it freely and never free it. When its action has
 *              finished, it answers like the null handle: it says that it is finished and ignores
 *              commands. It is unsafe only after its world is destroyed.
 *   Order      Ties are settled by "list order", the order in which you would read the tree: a
 *              list before its contents, low lanes before high, a lane's front before its back.
 *   Callbacks  A hook or listener may make any call, but not update, destroy, snapshot or restore
 *              its world. Even if it ends `self`, the state, parent and lane of `self` last until
 *              it returns. It must return: do not longjmp or throw out of it.
 *   Pointers   The library keeps the pointers you give it. Let it own the objects that die, or else
 *              call act_forget before one is freed, and act_relocate after it has moved.
 *   Mistakes   A mistake goes to act_config.on_error and leaves the world sound. Mistakes are: a
 *              duration outside 0..1e12 s; an infinite or NaN target; NULL for a pointer other than
 *              `user`, `state` or the config; an action of the wrong kind; running out of memory;
 *              and those named below. After one, a constructor gives you the null handle. An action
 *              that has no memory to run is cancelled.
 *   Threads    There is no global state. Use each world from one thread at a time.
 */
#ifndef ACTIONLIST_H
#define ACTIONLIST_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define ACT_VERSION_MAJOR 2
#define ACT_VERSION_MINOR 0
#define ACT_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif
#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility push(default)
#endif

/* ---- The world ------------------------------------------------------------------------------ */

/* A world owns a clock, a root list and every action built in it. */
typedef struct act_world act_world;

/* A handle to an action. All zero is the null handle. */
typedef struct act {
    act_world *world;
    uint32_t index, generation;
} act;

typedef void (*act_fn)(act self, void *user);

/* Every field may be left zero. */
typedef struct act_config {
    /* Like realloc, and aligned like it; a new_size of 0 frees. The world reuses the memory of
     * finished actions, and gives it back when it is destroyed. */
    void *(*reallocate)(void *block, size_t old_size, size_t new_size, void *user);
    /* Hears of each mistake, as "function: cause", followed by "(file:line)" under
     * ACT_RECORD_SOURCE. The default prints a line on stderr. */
    void (*on_error)(const char *message, void *user);
    void *user;
} act_config;

/* Returns NULL if there is no memory. */
act_world *act_world_create(const act_config *config_or_null);

/* Cancels every action, pushed or not, and frees the world. Shutdown hooks and listeners still run,
 * but can build nothing: constructors return null, which is harmless to push. */
void act_world_destroy(act_world *world);

/* The list that act_update drives. It never completes. */
act act_root(act_world *world);

/* Moves the world on by dt seconds, in three steps.
 *
 * 1. MOMENTS. The clock goes from moment to moment: a start, the end of a timed action, a list's
 *    completion, a script's resuming. Those due at one instant go in list order, and then come the
 *    events. No time is lost: when a wait ends in mid-frame, the next action starts right there.
 * 2. TWEENS. The values of running tweens are brought up to date.
 * 3. POLLS. Each running custom action, interval action, act_wait_until and act_wait_frames is
 *    updated once, in list order. Whatever a hook sets off happens when that hook returns, but an
 *    action that starts or resumes in this step is not polled until the next act_update.
 *
 * Time is kept in whole ticks, 720,000 to the second, so that a millisecond and a frame at any
 * usual rate are exact. The part of dt that is less than a tick is carried over, not lost.
 *
 * A RUNAWAY is an instant whose starts outnumber the actions it began with by a million. The update
 * then reports it, gives up the rest of dt, writes the tweens and returns. The next one carries on.
 */
void act_update(act_world *world, double dt);

/* Seconds since the world was created. In a callback, the exact time of that moment. */
double act_now(const act_world *world);

/* How many actions are alive, not counting the root. */
size_t act_count(const act_world *world);

/* ---- Lists and lanes --------------------------------------------------------------------------
 *
 * Each lane RUNS as far as its first unfinished blocking action, that one included. The rest of the
 * lane is HELD: a held action will not start, and one that has already started is frozen. No signal
 * tells it so. A lane's id is any int, and an empty lane costs nothing. */

/* An empty list. With auto_complete, it ends by itself when it is running and its last child is
 * gone; without, it stays until you end it. */
act act_list(act_world *world, bool auto_complete);

/* Puts `child` at the back, or the front, of a lane. It starts when the current callback returns,
 * or in the next update. You can push on lists, serials, parallels, races, scripts and custom
 * actions.
 *
 * Returns false if nothing was pushed. It is a mistake if `parent` is anything else, if `child` was
 * pushed before, is from another world or has `parent` inside it, or if an action would end up
 * inside more than 256 lists. If `parent` has finished, `child` is cancelled, so that it cannot
 * leak. */
bool act_push(act parent, act child, int lane);
bool act_push_front(act parent, act child, int lane);

/* Each applies the command of that name to every action now on the lane, front to back. */
void act_cancel_lane(act parent, int lane);
void act_pause_lane(act parent, int lane);
void act_resume_lane(act parent, int lane);
void act_block_lane(act parent, int lane);
void act_unblock_lane(act parent, int lane);

/* ---- Composites -------------------------------------------------------------------------------
 *
 * The macros take one or more actions; the _n functions take an array. Children go on lane 0. Given
 * a null or finished child, a composite cancels its other children and is itself null, so a
 * half-built sequence never runs. */

/* One after another: an auto-completing list whose children all block. */
#define act_serial(...) act_group_(act_serial_n, ACT_CHILDREN_(__VA_ARGS__))
act act_serial_n(act_world *world, const act *children, size_t count);

/* All at once: an auto-completing list whose children do not block. */
#define act_parallel(...) act_group_(act_parallel_n, ACT_CHILDREN_(__VA_ARGS__))
act act_parallel_n(act_world *world, const act *children, size_t count);

/* All at once, until the first completes; the rest are cancelled, even those due at that very
 * instant. A race also completes if all its children are cancelled. */
#define act_race(...) act_group_(act_race_n, ACT_CHILDREN_(__VA_ARGS__))
act act_race_n(act_world *world, const act *children, size_t count);

/* A parallel whose children start `gap` seconds apart: child i is serial(wait(i * gap), child). */
#define act_stagger(gap, ...) act_stagger_(gap, ACT_CHILDREN_(__VA_ARGS__))
act act_stagger_n(act_world *world, const act *children, size_t count, double gap);

/* Plays `body` that many times, with no gap. Each round plays all of it again, children cancelled
 * in an earlier round included. Custom state, speed, pause and blocking carry over.
 *
 * Handles inside stay valid and signal every round, but send ACT_FINISHED only when the outermost
 * repeat is over. One that has ended for this round reads as finished until the next. An action
 * pushed into the body after the repeat started plays once. A repeat of 0 cancels its body and
 * completes. If a round of an endless repeat takes no time and no event comes during it, the next
 * round waits for the next update. */
act act_repeat(act body, int times);
#define ACT_FOREVER (-1)

/* ---- Scripts ----------------------------------------------------------------------------------
 *
 * A SCRIPT is a function that can wait, so that decisions read in time order too.
 *
 *     static void knock(act self, void *user) {
 *         struct door *door = user;   // what comes before ACT_SCRIPT runs at every resume
 *         ACT_LOCALS(self, my, int knocks;);
 *         ACT_SCRIPT(self) {
 *             for (my->knocks = 0; my->knocks < 3; my->knocks++) {
 *                 ACT_AWAIT(self, act_shake(self.world, &door->x, 4, 0.3, 1));
 *             }
 *             ACT_AWAIT(self, act_wait_event(self.world, &door->answer));
 *             if (act_awaited(self) == COME_IN) {
 *                 ACT_AWAIT(self, act_tween_to(self.world, &door->angle, 90, 1));
 *             }
 *         }
 *     }
 *
 * A script first runs as it starts, and completes when it returns without awaiting. It costs
 * nothing while it waits. It is also a list: what you push on `self` is held, paused and cancelled
 * with it. In a repeat, each round starts from the top and the state carries over. */

/* `user` counts for act_forget. */
act act_script(act_world *world, act_fn run, void *user);

/* `run` gets a copy of `state` (`size` bytes, or zeros if NULL), which never moves. */
act act_script_with_state(act_world *world, act_fn run, const void *state, size_t size);

/* The function returns at each await and is called again, so ordinary locals do not outlive one.
 * These do: `name` points at a struct of the given members. They start as zeros, in each round of a
 * repeat too, never move, are part of a snapshot, and are forgotten as the script ends. A script
 * has one ACT_LOCALS, before ACT_SCRIPT.
 *
 * `for (int i = 0; ...)` around an await does not compile. GCC and C++ refuse any initialised local
 * in the body that is in scope at an await, so give a harmless one a block of its own. Clang
 * refuses a local that is read after one; for that, this header makes its warnings of uninitialised
 * variables errors in your file, unless you define ACT_NO_LOCALS_CHECK. */
#define ACT_LOCALS(self, name, ...) ACT_LOCALS_(self, name, __VA_ARGS__)

/* Opens the body of `run`. The body is a switch on the line at which it waits, so write one await
 * to a line, in `run` itself and outside any switch of your own. MSVC needs /Zi, not /ZI. */
#define ACT_SCRIPT(self) ACT_SCRIPT_(self)

/* Pushes an action at the back of the script's lane 0, and goes on at the instant it ends, whether
 * completed or cancelled. To stun a script, push a blocking action in front on that lane.
 *
 * There is one exception. If the action is cancelled because its object is destroyed or forgotten,
 * SO IS THE SCRIPT, which might otherwise go on to use that object. A script that should outlive
 * it, such as a board waiting for a piece to fall, pushes the action and awaits act_wait_for of it.
 *
 * An action that has a parent is waited for where it is, and a null or finished one not at all. A
 * held or paused script goes on only when it runs again, and one that has ended never does: what it
 * tries to await is cancelled. */
#define ACT_AWAIT(self, ...) ACT_AWAIT_(self, (__VA_ARGS__))

/* The result of the action last awaited; ACT_RESULT_CANCELLED if that was cancelled or null; or
 * ACT_RESULT_UNKNOWN if it had finished before the await, and nothing was left to tell how. */
int act_awaited(act self);
#define ACT_RESULT_CANCELLED INT_MIN
#define ACT_RESULT_UNKNOWN (INT_MIN + 1)

/* ---- Results and events -----------------------------------------------------------------------
 *
 * Any action can end with a RESULT, an int. A serial, parallel, race or repeat takes that of its
 * last child to complete with one, and act_wait_for that of its action if it completes. Lists,
 * scripts and custom actions have only the one you set. */

/* Set it before the action ends. No result that is passed on replaces it. */
act act_set_result(act action, int result);

/* 0 if it has none. It can be read all through the instant in which the action finishes. */
int act_result(act action);

/* An EVENT is any address, such as that of a button. It is never read.
 *
 * Emit from anywhere. Events are queued, and delivered in order at the instant they were emitted
 * (outside an update, at the start of the next), each when nothing else is due. So all that one
 * sets off comes before the next, and two presses in a frame are two answers. */
void act_emit(act_world *world, const void *event, int result);

/* Completes at the next such event, with its result. Waiters hear in list order, and only while
 * they are running, which is what makes a dialog modal. An event that nobody hears is dropped. */
act act_wait_event(act_world *world, const void *event);

/* ---- Commands for any action ------------------------------------------------------------------
 *
 * Functions that return an act return their argument, so that calls nest. */

/* A new action does not block. */
act act_block(act action);
act act_unblock(act action);

/* Pausing freezes an action and its contents, started or not. It goes on blocking. ACT_PAUSED and
 * ACT_RESUMED come from this action alone, and not if it was in that state already. */
void act_pause(act action);
void act_resume(act action);

/* Makes time pass `factor` times as fast (0 or more) for an action and all inside it. Speeds
 * multiply down the tree. At speed 0 actions still start. Each end rounds to the nearest tick, so
 * at an odd speed two sequences of equal length may end a tick apart. */
act act_set_speed(act action, double factor);

/* Both end an action at once, signals included; a list first cancels its unfinished children. The
 * next action on the lane does not start until your callback returns or, outside one, the next
 * update. The root cannot end, so it only loses its children.
 *
 * Completing starts the action if need be, and lands a tween on its end value. Cancelling leaves
 * the value where it is at that instant. */
void act_complete(act action);
void act_cancel(act action);

/* Plays an action to its end right now, whatever its own pause or speed, without moving the world's
 * clock. Unlike act_complete, everything inside it happens, in the order time would give.
 *
 * Some things never end by themselves: endless repeats, custom and polling actions, act_wait_event,
 * timelines, a script that has resumed 10,000 times in this skip, and whatever is paused or at
 * speed 0. When nothing else is left to wait for, the skip completes the first of them and goes on.
 * It picks a list's children ahead of the list, unless that is paused or endless. A script that
 * loops beside what its parent script awaits, like rain behind a story, lasts as long as the rest.
 *
 * Events emitted on the way reach the waiters inside the action at once, and all others afterwards.
 * Cancelling the action stops the skip. A whole skip is one instant, as runaways go. */
void act_skip(act action);

/* A skip stops when this action is running inside it, and time goes on as usual from there. So a
 * cutscene skips to its next choice. */
act act_unskippable(act action);

/* Whether a skip is playing it, or a list around it: ask before you play a sound. */
bool act_is_skipping(act action);

bool act_is_null(act action);
bool act_is_same(act a, act b);
bool act_is_started(act action);
bool act_is_paused(act action); /* itself, rather than through a list around it */
bool act_is_blocking(act action);
bool act_is_finished(act action);
bool act_is_completed(act action); /* as opposed to cancelled; ask in its own callbacks */
act act_parent(act action);
int act_lane(act action);

/* ---- Signals ----------------------------------------------------------------------------------
 *
 * The order is: startup hook, ACT_STARTED, shutdown hook, ACT_COMPLETED or ACT_CANCELLED, and
 * ACT_FINISHED. That last one always comes, once, even for an action that never starts or whose
 * world is destroyed, so it is the place to free things. */

typedef enum act_signal {
    ACT_STARTED,
    ACT_PAUSED,
    ACT_RESUMED,
    ACT_COMPLETED,
    ACT_CANCELLED,
    ACT_FINISHED
} act_signal;

/* Adds a listener. Listeners are called in the order added, and one added during a signal misses
 * that one. An action's signals never overtake each other: if a listener causes the next signal,
 * the remaining listeners hear the current one first. */
act act_on(act action, act_signal signal, act_fn listener, void *user);

/* Removes every listener that matches in all three. */
act act_off(act action, act_signal signal, act_fn listener, void *user);

/* ---- Ready-made actions -------------------------------------------------------------------------
 *
 * A duration of zero is allowed everywhere. */

act act_wait(act_world *world, double seconds);

/* Polls `ready` once per update, and completes when it returns true. */
act act_wait_until(act_world *world, bool (*ready)(void *user), void *user);

/* Completes when it has been polled `frames` times, or as it starts if `frames` is 0. */
act act_wait_frames(act_world *world, int frames);

/* Completes at the instant `other` ends, whether completed or cancelled; at once if it has. Build
 * it while `other` is alive, and it has that result however late it starts. */
act act_wait_for(act_world *world, act other);

/* Calls a function, and takes no time. */
act act_call(act_world *world, act_fn function, void *user);

/* ---- Tweens -----------------------------------------------------------------------------------
 *
 * A tween changes values over time. It reads where they are when it starts, not when it is built,
 * and ends exactly on its target.
 *
 * RELATIVE tweens (_by) and shakes RIDE on top of whatever else moves a value: they add to it, and
 * to your own writes. So a nudge never strands a slide, and a score on its way to 1000 that gains
 * 50 ends at 1050. Every other tween is ABSOLUTE. As it starts, it TAKES OVER from all that came
 * before it but shakes, and goes on from the present value. A loser writes that value no more, but
 * runs out its time and signals as usual.
 *
 * Under a rider, the library cannot tell `x = 100` from `x += 95`, and takes both for a move. To
 * put such a value exactly somewhere, use a tween of no duration. */

act act_tween_to(act_world *world, float *value, float to, double seconds);
act act_tween_by(act_world *world, float *value, float delta, double seconds);
act act_move_to(act_world *world, float *x, float *y, float to_x, float to_y, double seconds);
act act_move_by(act_world *world, float *x, float *y, float dx, float dy, double seconds);

/* Like act_tween_to, but stays within 0..1 even under an easing that overshoots. */
act act_fade(act_world *world, float *alpha, float to, double seconds);

/* For an array of 1 to 4 floats, such as a colour or a 3D position. `to` and `delta` are copied. */
act act_tween_vector_to(act_world *world, float *values, const float *to, size_t count,
                        double seconds);
act act_tween_vector_by(act_world *world, float *values, const float *delta, size_t count,
                        double seconds);

/* Integers round to the nearest, and an overshoot stops at the type's limit. */
act act_tween_int_to(act_world *world, int *value, int to, double seconds);
act act_tween_int_by(act_world *world, int *value, int delta, double seconds);
act act_tween_int64_to(act_world *world, int64_t *value, int64_t to, double seconds);
act act_tween_int64_by(act_world *world, int64_t *value, int64_t delta, double seconds);
act act_tween_double_to(act_world *world, double *value, double to, double seconds);
act act_tween_double_by(act_world *world, double *value, double delta, double seconds);

/* For 1 to 4 bytes in a row, such as an SDL_Color. `to` is copied. */
act act_tween_bytes_to(act_world *world, uint8_t *values, const uint8_t *to, size_t count,
                       double seconds);

/* The same for an sRGB colour of 3 bytes, or 4 with alpha, but blended in Oklab: red goes to green
 * through a bright yellow, not through mud. Alpha is linear. */
act act_tween_color_to(act_world *world, uint8_t *rgba, const uint8_t *to, size_t count,
                       double seconds);

/* Turns the short way round, or the positive way if both are equal, and lands on `to` itself.
 * `full_turn` is 360 for degrees, or 2 pi for radians. */
act act_turn_to(act_world *world, float *angle, float to, float full_turn, double seconds);

/* The same in 3D, at a constant angular speed, for a quaternion x, y, z, w. It is kept at unit
 * length. A `to` of zero is a mistake; a `quaternion` of zero counts as no rotation. */
act act_rotate_to(act_world *world, float quaternion[4], const float to[4], double seconds);

/* Pulls a float to `to` on a damped spring, keeping the velocity of what it takes over from, so a
 * target that keeps changing gives smooth motion. `frequency` is in swings per second; try 3.
 * `damping` is above 0 and at most 1: 0.3 wobbles, 1 does not. It has settled, and ends, after
 * 1.5 / (frequency * damping) seconds. A spring has no progress to ease. */
act act_spring_to(act_world *world, float *value, float to, double frequency, double damping);

/* Jitters a float by up to `amplitude` either way, dying down. However it ends, it takes its offset
 * away again. The same seed gives the same shake; for two axes, run two with different seeds. */
act act_shake(act_world *world, float *value, float amplitude, double seconds, uint32_t seed);

typedef struct act_point {
    float x, y;
} act_point;

/* Moves from where it is through each of `count` points (one or more; they are copied), in straight
 * lines at a constant speed. Easing applies to the whole journey. */
act act_move_along(act_world *world, float *x, float *y, const act_point *points, size_t count,
                   double seconds);

/* The same on a smooth curve, with no loop or cusp between near points. `values` and each of the
 * points are `dimensions` floats in a row: 2 or 3. */
act act_move_through(act_world *world, float *values, size_t dimensions, const float *points,
                     size_t count, double seconds);

/* ---- Easing -----------------------------------------------------------------------------------
 *
 * For tweens and interval actions, which are linear by default. The last easing set wins. */

/* Penner's curves, as easings.net defines them. */
/* clang-format off */
typedef enum act_easing {
    ACT_EASE_LINEAR,
    ACT_EASE_IN_QUAD,    ACT_EASE_OUT_QUAD,    ACT_EASE_IN_OUT_QUAD,
    ACT_EASE_IN_CUBIC,   ACT_EASE_OUT_CUBIC,   ACT_EASE_IN_OUT_CUBIC,
    ACT_EASE_IN_QUART,   ACT_EASE_OUT_QUART,   ACT_EASE_IN_OUT_QUART,
    ACT_EASE_IN_QUINT,   ACT_EASE_OUT_QUINT,   ACT_EASE_IN_OUT_QUINT,
    ACT_EASE_IN_SINE,    ACT_EASE_OUT_SINE,    ACT_EASE_IN_OUT_SINE,
    ACT_EASE_IN_EXPO,    ACT_EASE_OUT_EXPO,    ACT_EASE_IN_OUT_EXPO,
    ACT_EASE_IN_CIRC,    ACT_EASE_OUT_CIRC,    ACT_EASE_IN_OUT_CIRC,
    ACT_EASE_IN_BACK,    ACT_EASE_OUT_BACK,    ACT_EASE_IN_OUT_BACK,
    ACT_EASE_IN_ELASTIC, ACT_EASE_OUT_ELASTIC, ACT_EASE_IN_OUT_ELASTIC,
    ACT_EASE_IN_BOUNCE,  ACT_EASE_OUT_BOUNCE,  ACT_EASE_IN_OUT_BOUNCE
} act_easing;
/* clang-format on */
#define ACT_EASING_COUNT 31

act act_ease(act action, act_easing easing);

/* As CSS cubic-bezier(): x1 and x2 must lie in 0..1. */
act act_ease_bezier(act action, float x1, float y1, float x2, float y2);

/* As CSS steps(): `steps` is at least 1, or at least 2 with ACT_JUMP_NONE. */
typedef enum act_jump {
    ACT_JUMP_END,
    ACT_JUMP_START,
    ACT_JUMP_NONE,
    ACT_JUMP_BOTH
} act_jump;
act act_ease_steps(act action, int steps, act_jump jump);

/* Your own curve, from progress 0..1 to eased progress. It is called whenever the library needs a
 * value, so it must be pure and call nothing here but act_easing_at. Whatever it gives for 1, the
 * action ends on its target, and NaN counts as `t`. The action is bound to `user`: see act_bind. */
act act_ease_with(act action, float (*function)(float t, void *user), void *user);

/* Makes a tween or interval action play forwards and then backwards, in twice its time, so that it
 * ends where it began, unless it is cancelled on the way. Call it before the action starts. */
act act_yoyo(act action);

/* An easing's value at t, which is clamped to 0..1; and its name, such as "out_back". */
float act_easing_at(act_easing easing, float t);
const char *act_easing_name(act_easing easing);

/* ---- Keyframes, your own tweens, and immediate mode ----------------------------------------- */

typedef struct act_key {
    double seconds;
    float value;
    act_easing easing; /* on the way to this key */
} act_key;

/* Takes a float through `count` keys (one or more; they are copied), and lasts until the last.
 * Their times may repeat, for a jump, but going backwards is a mistake. It sets out from where the
 * value is, unless a key at 0 says where. */
act act_keyframes(act_world *world, float *value, const act_key *keys, size_t count);

/* The same on one smooth curve, which never leaves the range of two neighbouring keys. It ignores
 * the keys' easings. */
act act_keyframes_smooth(act_world *world, float *value, const act_key *keys, size_t count);

/* A kind of absolute tween of your own, for an array of 1 to 4 floats. Unlike an interval action it
 * takes over, carries riders and can be forgotten, relocated and sought, like any other tween.
 *
 * `at` gives the values at the eased progress `t`, which may overshoot 0..1. `from` is where they
 * were as it started, and it ends on at(1), or a yoyo on at(0). `at` is called whenever the library
 * needs a value, so it must be pure and call nothing here but act_easing_at. The type and `state`
 * (`size` bytes, or zeros if NULL) are copied, but not the name's text. */
typedef struct act_tween_type {
    const char *name;
    size_t size;
    void (*at)(const void *state, const float *from, float t, float *out);
} act_tween_type;
act act_tween_custom(act_world *world, const act_tween_type *type, const void *state, float *values,
                     size_t count, double seconds);

/* For immediate-mode interfaces, which have no float to point at. Call these as you draw:
 *
 *     draw_button(act_smooth(ui, id, hovered ? 1.1f : 1, 0.15));
 *     float in = act_presence(ui, id, is_open, 0.3);
 *     if (in > 0) draw_dialog(act_easing_at(ACT_EASE_OUT_BACK, in));
 *
 * act_smooth first returns its target. When that changes, it follows with no jump in value or
 * velocity, and no overshoot from rest, and is exactly there `seconds` after the last change.
 * act_presence starts at 0, runs linearly to 1 while `shown` and to 0 while not, and turns round
 * from where it is. To ask again with the same target changes nothing and allocates nothing.
 *
 * Each list has its own ids for each of the two. The motion is an action on `parent`, on lane
 * INT_MIN, so it is paused, slowed and snapshotted with it. An id at rest is dropped when it has
 * not been asked for in a second of the list's time, in which no update counts for more than half.
 * The list has a child until then. On a list that has finished, both return their target. */
float act_smooth(act parent, uint64_t id, float target, double seconds);
float act_presence(act parent, uint64_t id, bool shown, double seconds);

/* ---- Your own actions -------------------------------------------------------------------------
 *
 * Describe a type, usually as a static const. It is copied, but for the text of its name. Every
 * hook is optional. `state` (`size` bytes, or zeros if NULL) is copied into the action and never
 * moves. Shutdown runs if and only if the action started. */

/* A CUSTOM action runs until something ends it. It is also a list that never auto-completes: push a
 * state's animations on `self`, and they are held, paused and cancelled with it. Push one that must
 * reach its end, whatever becomes of the state, on act_parent(self). `dt` is the time it has run
 * since its last update or its start. */
typedef struct act_custom_type {
    const char *name;
    size_t size;
    void (*startup)(act self, void *state);
    void (*update)(act self, void *state, double dt);
    void (*shutdown)(act self, void *state, bool completed);
} act_custom_type;
act act_custom(act_world *world, const act_custom_type *type, const void *state);

/* An INTERVAL action lasts a set time. `t` is its eased progress. When it completes, it gets a last
 * on_update with exactly 1 (0 for a yoyo); when it is cancelled, it does not. An easing that
 * overshoots takes `t` outside 0..1 on the way. */
typedef struct act_interval_type {
    const char *name;
    size_t size;
    void (*on_startup)(act self, void *state);
    void (*on_update)(act self, void *state, float t);
    void (*on_shutdown)(act self, void *state, bool completed);
} act_interval_type;
act act_interval(act_world *world, const act_interval_type *type, const void *state,
                 double seconds);

/* An INSTANT action executes and completes in no time. */
typedef struct act_instant_type {
    const char *name;
    size_t size;
    void (*execute)(act self, void *state);
} act_instant_type;
act act_instant(act_world *world, const act_instant_type *type, const void *state);

/* The state of an action of these three kinds or of act_script_with_state, until it has sent
 * ACT_FINISHED; otherwise NULL. */
void *act_state(act action);

/* ---- Objects that die or move -----------------------------------------------------------------
 *
 * The easy way is to let the world own them. Then spawning, dying, leaving a level and rolling back
 * need no code of yours:
 *
 *     struct bullet *bullet = act_object_create(level, sizeof *bullet);
 *     act_push(level, act_serial(act_move_by(world, &bullet->x, &bullet->y, 0, 600, 2),
 *                                act_destroy_object(world, bullet, sizeof *bullet, NULL)), 0);
 *
 *     for (struct bullet *b = act_first_object(level); b; b = act_next_object(b)) {
 *         draw_bullet(b);
 *     }
 *
 * Give each type of object an owner of its own, such as an act_list. */

/* Returns zeros that are aligned as by malloc, never move, and are part of a snapshot; or NULL if
 * `owner`, which may be any action, has finished. The object is destroyed when its owner has sent
 * ACT_FINISHED or, if it was created in a round of a repeat, when its owner has ended for that. */
void *act_object_create(act owner, size_t size);

/* Forgets an object, as act_forget does, and releases it. NULL is harmless. The memory stays good
 * until the callback that destroyed it returns or, outside one, until the next update. */
void act_object_destroy(act_world *world, void *object);

/* Walk an owner's objects in order of creation. Both return NULL at the end. You may destroy any of
 * them on the way, even the one that you are at. */
void *act_first_object(act owner);
void *act_next_object(void *object);

/* Makes an object safe to free: from now on the library will not read it, write it or pass it to
 * you. The cost depends on `size` and on what is found, not on how large the world is.
 *
 * - Listeners whose `user` lies in the object are removed, and hear nothing more.
 * - Actions whose value, `user`, event, object or binding lies in it are cancelled, in list order.
 *   Events in it that are still queued are dropped.
 * - The cancelling spreads upwards: to a serial that is missing a step, a script that is missing
 *   what it awaits, a parallel or race with nothing left, and a repeat or timeline that would play
 *   it again. So serial(move(enemy), call(hit)) never hits. Other lists carry on without it. */
void act_forget(act_world *world, const void *object, size_t size);

/* Says that `size` bytes have moved, as by realloc or memmove; the ranges may overlap. Every
 * pointer that act_forget would find at `from` now points into `to`, and all carries on. `from` is
 * a number since that memory may be gone, and is never read. First forget what you overwrite. */
void act_relocate(act_world *world, uintptr_t from, void *to, size_t size);

/* Tells act_forget that an action's own state points at `object`. */
act act_bind(act action, const void *object);

/* Where the first object bound to an action is now, or NULL. For one that may move, ask each time
 * instead of keeping a pointer in the state. */
void *act_bound_object(act action);

/* An instant action that forgets an object and then calls `destroy`. If the world owns the object
 * it is then released, and `destroy` may be NULL. The action spares itself, but not a repeat that
 * would play it again. If several are waiting to destroy one object, the first cancels the others.
 * `destroy` is not called if the action is cancelled, or a callback forgets the object first. */
act act_destroy_object(act_world *world, void *object, size_t size, void (*destroy)(void *object));

/* ---- Timelines --------------------------------------------------------------------------------
 *
 * A TIMELINE is one animation with a playhead, which can go either way. Whatever seeks and plays
 * came before, every value is what playing the body for act_playhead seconds would have given.
 *
 *     menu->opening = act_timeline(act_stagger(0.05, slide(play), slide(options), slide(quit)));
 *     act_push(root, act_play_to(menu->opening, act_duration(menu->opening)), LANE_UI);  // open
 *     act_push(root, act_play_to(menu->opening, 0), LANE_UI);  // close, from wherever it is
 *
 * It reads its start values once, at its first seek or play. Each seek or play takes all its values
 * over, like an absolute tween. So relative tweens and shakes ride on a play, and what they leave
 * stays until the next seek or play. An absolute tween, or another timeline, takes a value from a
 * play, until that goes forwards into another step on the value. An interval action in the body
 * gets on_startup when it is first reached, and on_update whenever its progress changes, with 0 or
 * 1 as the playhead leaves it. */

/* How many seconds an action lasts, at its speeds; or -1 if that cannot be known. A list counts the
 * children that it still has, and a timeline gives the length of its body. */
double act_duration(act action);

/* `body` has not started. It is made of waits, tweens, interval actions, calls and instant actions,
 * in serials, parallels, staggers and finite repeats: up to a million, counting every round.
 * Anything else is a mistake, and so is a command to any of them from now on.
 *
 * They signal only when the timeline ends, so it is a mistake to wait for one, or to listen for its
 * ACT_STARTED or ACT_COMPLETED: use act_call. It is also one for a call to change a value that the
 * timeline moves, since a seek could not undo that: use a tween of no duration.
 *
 * A timeline does nothing by itself and never completes. Push it only to tie its life to a list.
 * When it is paused, sped up or cancelled, so are its plays. */
act act_timeline(act body);

/* Moves the playhead and writes the values at once, making none of the body's calls. Here and
 * below, `seconds` is clamped to the timeline. The cost follows the number of values, the logarithm
 * of the number of steps, the tweens that overlap there, and the interval actions crossed. */
void act_seek(act timeline, double seconds);
double act_playhead(act timeline);

/* An action that moves the playhead from where it is to `seconds`, in that much time. A seek, or a
 * play that starts later, cancels it. Going backwards it makes no calls. Otherwise it makes each
 * that it reaches, at its exact time; also one where it begins, unless the last play stopped after
 * making it. act_complete jumps, like a seek. */
act act_play_to(act timeline, double seconds);

/* The timeline that a play moves; null for any other action. */
act act_timeline_of(act play);

/* ---- Snapshots --------------------------------------------------------------------------------
 *
 * A SNAPSHOT is a copy of a whole world, for rewind, undo and rollback netcode: the clock, every
 * action with its state, listeners and place in its script, the objects that it owns, the queued
 * events and the observer. Copy any other data of yours at the same time, and put it back at the
 * same addresses. From there, the same calls give the same callbacks and values, bit for bit.
 *
 * WHAT ENDED AFTER THE SNAPSHOT WILL END AGAIN, signals and all, and what was built after it
 * vanishes with no signal. So use act_object_create rather than malloc. It is a mistake to restore
 * a snapshot that points at an object which act_destroy_object has since given to `free`.
 *
 * Between machines: the library computes the same bits on x86-64, aarch64, WebAssembly and Windows,
 * unless it is built with fast-math, -ffp-contract=fast or x87 arithmetic. For your own code to do
 * so, use -ffp-contract=off and avoid libm's sin, exp and pow. Send inputs, not snapshots, which
 * hold pointers. Leave handles out of a checksum: an action built again in a replay gets another.
 */

typedef struct act_snapshot act_snapshot;

/* Creates an empty one, or returns NULL if there is no memory. Its size follows what is alive. */
act_snapshot *act_snapshot_create(act_world *world);
void act_snapshot_destroy(act_snapshot *snapshot);

/* Call these between updates, not from a callback. If they fail, they change nothing.
 *
 * Taking replaces what the snapshot held, and allocates only if the world has outgrown it. Restore
 * older and newer ones in any order, as often as you like: that never allocates, calls you or
 * writes your memory. Handles that were good at the snapshot are good again. All others read as
 * finished, and never come to mean another action. */
bool act_snapshot_take(act_snapshot *snapshot);
bool act_snapshot_restore(act_snapshot *snapshot);

/* ---- Looking inside ---------------------------------------------------------------------------
 *
 * For debuggers and for showing progress. None of this changes what happens. */

/* Names an action. The name is copied. */
act act_name(act action, const char *text);

typedef enum act_kind {
    ACT_KIND_NONE, /* a null or old handle */
    ACT_KIND_LIST,
    ACT_KIND_SERIAL,
    ACT_KIND_PARALLEL,
    ACT_KIND_RACE,
    ACT_KIND_REPEAT,
    ACT_KIND_CUSTOM,
    ACT_KIND_INTERVAL,
    ACT_KIND_INSTANT,
    ACT_KIND_WAIT,
    ACT_KIND_TWEEN,
    ACT_KIND_SCRIPT,
    ACT_KIND_TIMELINE,
    ACT_KIND_PLAY
} act_kind;

typedef enum act_status {
    ACT_STATUS_FINISHED, /* or has ended for this round of a repeat */
    ACT_STATUS_WAITING,  /* nothing holds it, but it has not started yet */
    ACT_STATUS_RUNNING,
    ACT_STATUS_HELD,  /* it, or a list around it, is behind a blocking action */
    ACT_STATUS_PAUSED /* it, or a list around it, is paused */
} act_status;

/* The strings are good until the action finishes or is renamed. */
typedef struct act_info {
    act_kind kind;
    act_status status;
    const char *type; /* "move_by", "serial", or the name of your own type; never NULL */
    const char *name; /* from act_name, or else the same as `type` */
    const char *file; /* where it was built, or a script waits; or NULL: see ACT_RECORD_SOURCE */
    int line;
    const char *call;  /* the text of the call that built it; or NULL, likewise */
    const void *event; /* what an act_wait_event waits for */
    int lane;
    bool blocking;
    bool started;
    const void *value; /* the first that a tween moves; only to compare, as it may be gone */
    bool taken_over;   /* a tween that has lost a value to another */
    double speed;      /* its own factor */
    double elapsed;    /* seconds of its own time since it started */
    double duration;   /* seconds, or -1 if it has no set duration */
    float progress;    /* 0..1 before easing, or -1 if it has no set duration */
    size_t children;   /* how many are unfinished */
    int round;         /* for a repeat, the rounds played so far... */
    int rounds;        /* ...out of this many, or ACT_FOREVER */
} act_info;
act_info act_inspect(act action);

typedef enum act_cause {
    ACT_CAUSE_NONE,      /* it was not cancelled */
    ACT_CAUSE_COMMAND,   /* act_cancel, or a lane's cancel, named it */
    ACT_CAUSE_PARENT,    /* the list around it ended */
    ACT_CAUSE_RACE,      /* it lost */
    ACT_CAUSE_FORGOTTEN, /* its object was forgotten, or the cancelling spread up to it */
    ACT_CAUSE_REPLACED,  /* a later play or seek */
    ACT_CAUSE_MISTAKE    /* a null sibling, no memory, and so on */
} act_cause;

/* Why an action was cancelled. Ask in its own callbacks, the observer's or a monitor's. */
act_cause act_cancel_cause(act action);

/* The blocker that holds an action, or a list around it; or null. */
act act_held_by(act action);

/* The tween, play or timeline that took a value from a tween; null once that has finished. */
act act_taken_over_by(act action);

/* Stores the values that an unfinished tween moves, as they are now, and returns how many. */
size_t act_get_values(act action, double values[4]);

/* The numbers that time a wait, a tween or an interval action, for a tool to show and change. */
typedef struct act_timing {
    double seconds;    /* as its constructor was told, so half of a yoyo */
    act_easing easing; /* steps and your own curves read as linear, and stay if this does */
    bool can_ease, has_bezier;
    float bezier[4];
    double frequency, damping; /* 0 but for a spring, which they time in place of `seconds` */
} act_timing;

/* Both return false for any other action. Setting is the one call in this section that changes what
 * happens. It also returns false, and does nothing, while the action is under way or a play is
 * moving its timeline. Between the rounds of a repeat, or the plays of a timeline, it works. */
bool act_get_timing(act action, act_timing *timing);
bool act_set_timing(act action, const act_timing *timing);

/* Walk a list's children in list order. Both return null at the end. Inside a repeat, the walk
 * includes actions that have ended for this round. */
act act_first_child(act parent);
act act_next_sibling(act action);

/* Finds the unfinished actions whose value, `user`, event, object or binding lies in an object. It
 * stores the first `capacity` of them, in list order, and returns how many it stored. */
size_t act_find(act_world *world, const void *object, size_t size, act *found, size_t capacity);

/* Writes an action and all inside it as indented text, a line each. As with snprintf, the text is
 * cut to fit and the full length is returned; `buffer` may be NULL if `size` is 0. */
size_t act_print(act action, char *buffer, size_t size);

/* Sets the world's one observer, or removes it with NULL. It hears every signal of every action,
 * just before the action's listeners. */
typedef void (*act_observer_fn)(act action, act_signal signal, void *user);
void act_observe(act_world *world, act_observer_fn observer, void *user);

/* A MONITOR is how a tool such as the inspector hears what happens, without taking the observer.
 * It is there to look, and snapshots leave it alone. */
typedef enum act_news_kind {
    ACT_NEWS_PUSHED,  /* `action` has just been given a parent */
    ACT_NEWS_SIGNAL,  /* `action` sends `signal` */
    ACT_NEWS_EVENT,   /* `event` came with `result`, and so many waiters `heard` it: perhaps none */
    ACT_NEWS_MISTAKE, /* `text` is the message */
    ACT_NEWS_DESTROYED /* act_world_destroy has begun; every monitor hears this */
} act_news_kind;
#define ACT_NEWS_BIT(kind) (1U << (kind))

typedef struct act_news {
    act_news_kind kind;
    act_world *world;
    act action;
    act_signal signal;
    const void *event;
    int result;
    size_t heard;
    const char *text, *file; /* the call that built the action or emitted the event; or NULL */
    int line;
} act_news;

/* `kinds` is the ACT_NEWS_BIT of each kind to hear; adding a monitor again changes only that. A
 * world has room for 8. `user` counts for act_forget and act_relocate. */
typedef void (*act_monitor_fn)(const act_news *news, void *user);
bool act_add_monitor(act_world *world, unsigned kinds, act_monitor_fn hear, void *user);
void act_remove_monitor(act_world *world, act_monitor_fn hear, void *user);

/* Records where an action was built; `file` is not copied. You rarely call this yourself: define
 * ACT_RECORD_SOURCE before including this header, and every constructor records its place and its
 * text, and mistakes say where they were made. Compilers disagree on the line of a call that spans
 * several, so rely on it only for calls that fit on one. */
act act_built_at(act action, const char *file, int line);

/* ---- Machinery for the macros. Names that end in _ are not for direct use. ------------------ */

/* The children travel as an array that ends in a marker. Counting them with sizeof would expand the
 * arguments twice, and so double the program's text at every level of nesting. */
#define ACT_END_INDEX_ UINT32_MAX
act act_group_(act (*build)(act_world *, const act *, size_t), const act *children);
act act_stagger_(double gap, const act *children);

long long act_script_label_(act self);
bool act_script_begins_(act self);
bool act_await_(act self, act awaited, const char *file, int line); /* always true */
void *act_locals_(act self, size_t size, int line);

/* For actionlist.hpp: an object that no walk shows. While one with a `finalize` lives, the world
 * can be neither copied nor restored. */
void *act_hidden_object_(act owner, size_t size, void (*finalize)(void *object));

/* For ACT_RECORD_SOURCE. Each returns its first argument. */
act act_built_(act action, const char *call, const char *file, int line);
act_world *act_world_at_(act_world *world, const char *call, const char *file, int line);
act act_action_at_(act action, const char *call, const char *file, int line);
const act *act_children_at_(const act *children, const char *call, const char *file, int line);

#if defined(__GNUC__) && !defined(_WIN32)
#pragma GCC visibility pop
#endif

/* clang-format off */
#ifdef __cplusplus
}
extern "C++" {
template <size_t count> inline const act *act_children_(const act (&children)[count]) {
    return children;
}
template <class locals> inline locals *act_as_locals_(void *zeros) {
    static_assert(__is_trivial(locals), "ACT_LOCALS start as zeros, and are copied as bytes");
    return static_cast<locals *>(zeros);
}
}
#define ACT_CHILDREN_(...) act_children_({__VA_ARGS__, act{nullptr, ACT_END_INDEX_, 0}})
#define ACT_AS_LOCALS_(type, zeros) act_as_locals_<type>(zeros)
#else
#define ACT_CHILDREN_(...) ((const act[]){__VA_ARGS__, {NULL, ACT_END_INDEX_, 0}})
#define ACT_AS_LOCALS_(type, zeros) (zeros)
#endif

/* The slips that a script invites are made errors, around its labels alone where that is possible.
 * The `if` leads Clang to blame the label, and so to show the advice beside it. A label is too large
 * for an int, so that a switch of the user's cannot quietly take it. */
#if defined(__clang__)
#define ACT_CHECKS_ON_ _Pragma("clang diagnostic push") _Pragma("clang diagnostic error \"-Wswitch\"")
#define ACT_CHECKS_OFF_ _Pragma("clang diagnostic pop")
#if !defined(__cplusplus) && !defined(ACT_NO_LOCALS_CHECK)
#pragma clang diagnostic error "-Wuninitialized"
#pragma clang diagnostic error "-Wsometimes-uninitialized"
#endif
#elif defined(__GNUC__) && __GNUC__ >= 10 && !defined(__cplusplus)
#define ACT_CHECKS_ON_ _Pragma("GCC diagnostic push") \
    _Pragma("GCC diagnostic error \"-Wjump-misses-init\"") \
    _Pragma("GCC diagnostic error \"-Woverflow\"") \
    _Pragma("GCC diagnostic error \"-Wswitch-outside-range\"")
#define ACT_CHECKS_OFF_ _Pragma("GCC diagnostic pop")
#else
#define ACT_CHECKS_ON_
#define ACT_CHECKS_OFF_
#endif

#define ACT_LABEL_BASE_ 0x100000000LL
#define ACT_SCRIPT_(self) ACT_CHECKS_ON_ ACT_CHECKS_OFF_ /* or GCC would not watch the locals */ \
    switch (act_script_label_(self)) default: if (act_script_begins_(self))
#define ACT_AWAIT_(self, action) \
    do { if (act_await_(self, action, ACT_FILE_, __LINE__)) { return; ACT_CHECKS_ON_ \
    case ACT_LABEL_BASE_ + __LINE__: /* no local or switch may span an await: use ACT_LOCALS, or if */ \
    ACT_CHECKS_OFF_; } } while (0)
#define ACT_LOCALS_(self, name, ...) \
    struct act_locals_##name { __VA_ARGS__ } *const name = /* NOLINT(bugprone-macro-parentheses) */ \
        ACT_AS_LOCALS_(act_locals_##name, act_locals_(self, sizeof *(name), __LINE__)); \
    do { if (!(name)) { return; } } while (0)

#ifndef ACT_RECORD_SOURCE
#define ACT_FILE_ ""
#else
#define ACT_FILE_ __FILE__

/* A call's first argument, a world or an action, tells the library where the call is. */
#define ACT_IN_(name, world) act_world_at_(world, #name, __FILE__, __LINE__)
#define ACT_ON_(name, ...) act_action_at_(__VA_ARGS__, #name, __FILE__, __LINE__)
#define ACT_BUILT_(name, text, call) act_built_(call, #name "(" text ")", __FILE__, __LINE__)
#define ACT_NEW_(name, text, world, ...) ACT_BUILT_(name, text, name(ACT_IN_(name, world), __VA_ARGS__))
#define ACT_GROUP_(name, ...) act_children_at_(ACT_CHILDREN_(__VA_ARGS__), #name, __FILE__, __LINE__)

#undef act_serial
#undef act_parallel
#undef act_race
#undef act_stagger
#define act_serial(...) ACT_BUILT_(act_serial, "...", act_group_(act_serial_n, ACT_GROUP_(act_serial, __VA_ARGS__)))
#define act_parallel(...) ACT_BUILT_(act_parallel, "...", act_group_(act_parallel_n, ACT_GROUP_(act_parallel, __VA_ARGS__)))
#define act_race(...) ACT_BUILT_(act_race, "...", act_group_(act_race_n, ACT_GROUP_(act_race, __VA_ARGS__)))
#define act_stagger(gap, ...) ACT_BUILT_(act_stagger, #gap ", ...", act_stagger_(gap, ACT_GROUP_(act_stagger, __VA_ARGS__)))
#define act_repeat(body, times) ACT_BUILT_(act_repeat, "..., " #times, act_repeat(ACT_ON_(act_repeat, body), times))
#define act_timeline(...) ACT_BUILT_(act_timeline, "...", act_timeline(ACT_ON_(act_timeline, __VA_ARGS__)))
#define act_play_to(line, to) ACT_BUILT_(act_play_to, #line ", " #to, act_play_to(ACT_ON_(act_play_to, line), to))

#define act_list(w, ...) ACT_NEW_(act_list, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_serial_n(w, ...) ACT_NEW_(act_serial_n, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_parallel_n(w, ...) ACT_NEW_(act_parallel_n, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_race_n(w, ...) ACT_NEW_(act_race_n, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_stagger_n(w, ...) ACT_NEW_(act_stagger_n, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_wait(w, ...) ACT_NEW_(act_wait, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_wait_until(w, ...) ACT_NEW_(act_wait_until, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_wait_frames(w, ...) ACT_NEW_(act_wait_frames, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_wait_for(w, ...) ACT_NEW_(act_wait_for, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_script(w, ...) ACT_NEW_(act_script, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_script_with_state(w, ...) ACT_NEW_(act_script_with_state, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_wait_event(w, ...) ACT_NEW_(act_wait_event, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_call(w, ...) ACT_NEW_(act_call, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_to(w, ...) ACT_NEW_(act_tween_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_by(w, ...) ACT_NEW_(act_tween_by, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_move_to(w, ...) ACT_NEW_(act_move_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_move_by(w, ...) ACT_NEW_(act_move_by, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_fade(w, ...) ACT_NEW_(act_fade, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_vector_to(w, ...) ACT_NEW_(act_tween_vector_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_vector_by(w, ...) ACT_NEW_(act_tween_vector_by, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_int_to(w, ...) ACT_NEW_(act_tween_int_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_int_by(w, ...) ACT_NEW_(act_tween_int_by, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_int64_to(w, ...) ACT_NEW_(act_tween_int64_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_int64_by(w, ...) ACT_NEW_(act_tween_int64_by, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_double_to(w, ...) ACT_NEW_(act_tween_double_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_double_by(w, ...) ACT_NEW_(act_tween_double_by, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_bytes_to(w, ...) ACT_NEW_(act_tween_bytes_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_turn_to(w, ...) ACT_NEW_(act_turn_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_spring_to(w, ...) ACT_NEW_(act_spring_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_shake(w, ...) ACT_NEW_(act_shake, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_move_along(w, ...) ACT_NEW_(act_move_along, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_move_through(w, ...) ACT_NEW_(act_move_through, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_keyframes(w, ...) ACT_NEW_(act_keyframes, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_keyframes_smooth(w, ...) ACT_NEW_(act_keyframes_smooth, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_rotate_to(w, ...) ACT_NEW_(act_rotate_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_color_to(w, ...) ACT_NEW_(act_tween_color_to, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_tween_custom(w, ...) ACT_NEW_(act_tween_custom, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_custom(w, ...) ACT_NEW_(act_custom, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_interval(w, ...) ACT_NEW_(act_interval, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_instant(w, ...) ACT_NEW_(act_instant, #w ", " #__VA_ARGS__, w, __VA_ARGS__)
#define act_destroy_object(w, ...) ACT_NEW_(act_destroy_object, #w ", " #__VA_ARGS__, w, __VA_ARGS__)

#define act_emit(world, ...) act_emit(act_world_at_(world, "act_emit(" #world ", " #__VA_ARGS__ ")", __FILE__, __LINE__), __VA_ARGS__)
#define act_push(list, child, ...) act_push(list, ACT_ON_(act_push, child), __VA_ARGS__)
#define act_push_front(list, child, ...) act_push_front(list, ACT_ON_(act_push_front, child), __VA_ARGS__)
#define act_update(w, ...) act_update(ACT_IN_(act_update, w), __VA_ARGS__)
#define act_forget(w, ...) act_forget(ACT_IN_(act_forget, w), __VA_ARGS__)
#define act_relocate(w, ...) act_relocate(ACT_IN_(act_relocate, w), __VA_ARGS__)
#define act_object_destroy(w, ...) act_object_destroy(ACT_IN_(act_object_destroy, w), __VA_ARGS__)
#define act_ease(a, ...) act_ease(ACT_ON_(act_ease, a), __VA_ARGS__)
#define act_ease_bezier(a, ...) act_ease_bezier(ACT_ON_(act_ease_bezier, a), __VA_ARGS__)
#define act_ease_steps(a, ...) act_ease_steps(ACT_ON_(act_ease_steps, a), __VA_ARGS__)
#define act_ease_with(a, ...) act_ease_with(ACT_ON_(act_ease_with, a), __VA_ARGS__)
#define act_set_speed(a, ...) act_set_speed(ACT_ON_(act_set_speed, a), __VA_ARGS__)
#define act_on(a, ...) act_on(ACT_ON_(act_on, a), __VA_ARGS__)
#define act_bind(a, ...) act_bind(ACT_ON_(act_bind, a), __VA_ARGS__)
#define act_seek(a, ...) act_seek(ACT_ON_(act_seek, a), __VA_ARGS__)
#define act_cancel_lane(a, ...) act_cancel_lane(ACT_ON_(act_cancel_lane, a), __VA_ARGS__)
#define act_pause_lane(a, ...) act_pause_lane(ACT_ON_(act_pause_lane, a), __VA_ARGS__)
#define act_resume_lane(a, ...) act_resume_lane(ACT_ON_(act_resume_lane, a), __VA_ARGS__)
#define act_block_lane(a, ...) act_block_lane(ACT_ON_(act_block_lane, a), __VA_ARGS__)
#define act_unblock_lane(a, ...) act_unblock_lane(ACT_ON_(act_unblock_lane, a), __VA_ARGS__)
#define act_yoyo(...) act_yoyo(ACT_ON_(act_yoyo, __VA_ARGS__))
#define act_block(...) act_block(ACT_ON_(act_block, __VA_ARGS__))
#define act_unblock(...) act_unblock(ACT_ON_(act_unblock, __VA_ARGS__))
#define act_pause(...) act_pause(ACT_ON_(act_pause, __VA_ARGS__))
#define act_resume(...) act_resume(ACT_ON_(act_resume, __VA_ARGS__))
#define act_complete(...) act_complete(ACT_ON_(act_complete, __VA_ARGS__))
#define act_cancel(...) act_cancel(ACT_ON_(act_cancel, __VA_ARGS__))
#define act_skip(...) act_skip(ACT_ON_(act_skip, __VA_ARGS__))
#endif
/* clang-format on */

#endif
