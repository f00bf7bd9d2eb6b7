/* What drawing code, here and in the tray, needs to know about a stage. */
#include "game/stage/stage.h"

#include <math.h>

const struct preview *stage_preview(const struct stage *stage) {
    return &stage->forecast.shifts[stage->shift];
}

float stage_length(const struct stage *stage) {
    return (float)(stage_preview(stage)->seconds / BEAT_SECONDS);
}

static struct pose with_offset(struct pose pose, struct pose offset) {
    return (struct pose){pose.x + offset.x, pose.y + offset.y,
                         clamp(pose.alpha + offset.alpha, 0, 1)};
}

struct pose stage_robot_pose(const struct stage *stage, int lane) {
    return with_offset(run_robot_pose(&stage->run, lane), stage->robot_offsets[lane]);
}

struct pose stage_drone_pose(const struct stage *stage, int drone) {
    return with_offset(run_drone_pose(&stage->run, drone), stage->drone_offsets[drone]);
}

const struct outcome *stage_warning(const struct stage *stage) {
    return stage->foreseen_change > 0.5f ? &stage->old_foreseen : &stage->foreseen;
}

float stage_warning_shown(const struct stage *stage) {
    return fabsf(2 * stage->foreseen_change - 1);
}

int stage_beat_in_view(const struct stage *stage) {
    return stage->editing.on && stage->playhead <= 0 ? stage->marked_beat : stage->run.beat;
}

int stage_beats(const struct stage *stage) {
    if (stage->editing.on) {
        return stage->forecast.beats;
    }
    int beats = stage->run.board.beat;
    for (int shift = 0; shift < stage->shift; shift++) {
        beats += stage->forecast.shifts[shift].outcome.beats;
    }
    return beats;
}

act stage_card_action(const struct stage *stage, struct slot slot) {
    if (slot.lane != ROUTINE_LANE) {
        return run_card_action(&stage->run, slot.lane, slot);
    }
    act found = {0};
    for (int robot = 0; robot < stage->level.robot_count; robot++) {
        act action = run_card_action(&stage->run, robot, slot);
        if (act_is_null(found) || (act_is_started(action) && !act_is_finished(action))) {
            found = action;
        }
    }
    return found;
}

struct color outcome_color(const struct outcome *outcome) {
    return outcome->kind == OUTCOME_CRASHED ? COLOR_DANGER : COLOR_GOLD;
}

float stage_playhead(const struct stage *stage) {
    return stage->playhead;
}

act stage_playhead_mover(const struct stage *stage) {
    return act_is_finished(stage->sweep) ? stage->playing : stage->sweep;
}

bool stage_has_failed(const struct stage *stage) {
    return stage->verdict.on;
}

float stage_failure_shown(const struct stage *stage) {
    return stage->verdict.amount;
}
