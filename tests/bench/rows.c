/* Every row of every table. */
#include "rows.h"

#define AGAINST(our_side, their_side) measure_against_rival, &(our_side), &(their_side)
#define AGAINST_PLAIN(our_side) "plain", 64000, measure_against_plain, .ours = &(our_side)
#define GROWTH(count, timer) "a tenth as many", count, measure_growth, .time = (timer)

static const row rivals[] = {
    {"loop", "`act_tween_to`", "a hand-written loop", 64000, AGAINST(plain_tweens, loop_tweens),
     .churned = false},
    {"loop-large", "`act_tween_to`", "a hand-written loop", 640000,
     AGAINST(plain_tweens, loop_tweens), .churned = false},
    {"tweeny", "`act_tween_to`", "tweeny", 64000, AGAINST(plain_tweens, tweeny_tweens),
     .churned = false},
    {"custom", "custom actions", "the textbook list", 64000, AGAINST(our_customs, book_customs),
     .churned = false},
    {"crowd-small", "a crowd of sprites", "the textbook list", 1000, .measure = measure_crowd},
    {"crowd", "a crowd of sprites", "the textbook list", 10000, .measure = measure_crowd},
    {"loop-churned", "`act_tween_to`, churned", "a hand-written loop", 64000,
     AGAINST(plain_tweens, loop_tweens), .churned = true},
    {"tweeny-churned", "`act_tween_to`, churned", "tweeny", 64000,
     AGAINST(plain_tweens, tweeny_tweens), .churned = true},
    {"custom-churned", "custom actions, churned", "the textbook list", 64000,
     AGAINST(our_customs, book_customs), .churned = true},
    {0},
};

static const row kinds[] = {
    {"easings", "all the easings, mixed", AGAINST_PLAIN(mixed_easings)},
    {"move-by", "`act_move_by`", AGAINST_PLAIN(relative_moves)},
    {"turn", "`act_turn_to`", AGAINST_PLAIN(turns)},
    {"yoyo", "`act_yoyo`", AGAINST_PLAIN(yoyos)},
    {"bezier", "`act_ease_bezier`", AGAINST_PLAIN(beziers)},
    {"spring", "`act_spring_to`", AGAINST_PLAIN(springs)},
    {"int", "`act_tween_int_to`", AGAINST_PLAIN(ints)},
    {"byte", "`act_tween_bytes_to`, four bytes", AGAINST_PLAIN(tints)},
    {"score", "`act_tween_int_to`, linear, to a million", AGAINST_PLAIN(scores)},
    {"int-by", "`act_tween_int_by`", AGAINST_PLAIN(relative_ints)},
    {"int64", "`act_tween_int64_to`", AGAINST_PLAIN(int64s)},
    {"double", "`act_tween_double_to`", AGAINST_PLAIN(doubles)},
    {"own-curve", "`act_ease_with`", AGAINST_PLAIN(own_curves)},
    {"path", "`act_move_along`, four legs", AGAINST_PLAIN(paths)},
    {"shake", "`act_shake`", AGAINST_PLAIN(shakes)},
    {"shaken", "a shake on top of a tween", AGAINST_PLAIN(shaken_tweens)},
    {"shared", "two `act_tween_by` on a float", AGAINST_PLAIN(shared_floats)},
    {"ridden", "`act_tween_by` on top of a tween", AGAINST_PLAIN(ridden_tweens)},
    {"keyframes", "`act_keyframes`, four keys", AGAINST_PLAIN(keyframes)},
    {"smooth-keys", "`act_keyframes_smooth`, four keys", AGAINST_PLAIN(smooth_keyframes)},
    {"curve", "`act_move_through`, four points in 3D", AGAINST_PLAIN(curves)},
    {"rotation", "`act_rotate_to`", AGAINST_PLAIN(rotations)},
    {"color", "`act_tween_color_to`, four bytes", AGAINST_PLAIN(colors)},
    {"smooth-small", "`act_smooth`, every id moving", "plain", 1000, .measure = measure_smoothing},
    {"smooth", "`act_smooth`, every id moving", "plain", 10000, .measure = measure_smoothing},
    {0},
};

static const row waiting[] = {
    {"waits", "`act_wait`", "an empty world", 100000, .measure = measure_waits},
    {"scripts", "scripts that await a wait or an event", "an empty world", 100000,
     .measure = measure_waiting_scripts},
    {0},
};

static const row events[] = {
    {"build", "building, pushing and starting a tween", "building one in tweeny", 64000,
     measure_building, &plain_tweens, &tweeny_tweens, .churned = false},
    {"build-churned", "the same, churned", "building one in tweeny", 64000, measure_building,
     &plain_tweens, &tweeny_tweens, .churned = true},
    {"await", "a script's await of a wait", "a repeat's round of one", 1000,
     .measure = measure_await},
    {"endings", "tweens ending at different times in a frame", "all at one instant", 64000,
     .measure = measure_endings},
    {"lanes", "the life of a wait, on a lane each", "all on one lane", 30000,
     .measure = measure_lanes},
    {0},
};

static const row snapshots[] = {
    {"snapshot-small", "taking and restoring scripted sprites", "`memcpy` there and back", 100,
     .measure = measure_snapshot},
    {"snapshot", "taking and restoring scripted sprites", "`memcpy` there and back", 10000,
     .measure = measure_snapshot},
    {0},
};

static const row growth[] = {
    {"scrub", "`act_seek` to a nearby step of one value", "among 100 steps", 10000,
     .measure = measure_scrub},
    {"seek", "`act_seek` to any step of one value", "among 100 steps", 10000,
     .measure = measure_seek},
    {"off", "`act_off` of each listener on one action", GROWTH(30000, time_off)},
    {"skip", "skipping a repeat of a serial of custom actions", GROWTH(30000, time_skip)},
    {"keys", "building and playing smooth keyframes", GROWTH(100000, time_keys)},
    {"points", "building and playing a curve through points", GROWTH(100000, time_points)},
    {"ids", "seven frames of `act_presence`", GROWTH(100000, time_ids)},
    {"overlaps", "a timeline of overlapping `_by` on one value", GROWTH(10000, time_overlaps)},
    {"takeovers", "a shake and an `act_tween_to`, all on one value", GROWTH(10000, time_takeovers)},
    {0},
};

static const row memory[] = {
    {"memory", "peak bytes for each running tween, all included", NULL, 64000,
     .measure = measure_memory},
    {"warm", "allocations as a warm world plays scripts, events and tweens", NULL, 1000,
     .measure = measure_warm_allocations},
    {0},
};

static const row inspector[] = {
    {"inspector-closed", "the crowd, with the inspector closed and not recording", "no inspector",
     10000, .measure = measure_closed_inspector},
    {"inspector-recording", "the crowd, recorded", "no inspector", 10000,
     .measure = measure_recording},
    {"inspector-open", "the panel, at the last of its unfolded rows", "a hundredth as many", 100000,
     .measure = measure_open_inspector},
    {0},
};

const table tables[] = {
    {"A frame, beside the alternatives", "ns an item", rivals},
    {"A frame of each kind of tween", "ns a value", kinds},
    {"A frame of waiting", "ns in all", waiting},
    {"Starting and ending", "ns each", events},
    {"Snapshots", "µs", snapshots},
    {"Growth", "ns each", growth},
    {"The inspector", "µs a frame", inspector},
    {"Memory", "amount", memory},
    {0},
};
