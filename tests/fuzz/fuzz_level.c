/* Any bytes as a level file. A level that is accepted must be sound, its cards must survive being
 * written and read, and its solution must play to some outcome. */
#include "fuzz.h"

#include "game/run/preview.h"

static void expect_sound_room(const struct shift *shift) {
    EXPECT(shift->width >= 1 && shift->width <= LEVEL_MAX_WIDTH);
    EXPECT(shift->height >= 1 && shift->height <= LEVEL_MAX_HEIGHT);
    EXPECT(shift->robot_count >= 1 && shift->robot_count <= MAX_LANES);
    for (int lane = 0; lane < shift->robot_count; lane++) {
        EXPECT(shift_tile(shift, shift->homes[lane]).kind != TILE_WALL);
        EXPECT(shift_tile(shift, shift->pads[lane]).kind == TILE_PAD);
    }
    EXPECT(shift->drone_count <= LEVEL_MAX_DRONES);
    for (int drone = 0; drone < shift->drone_count; drone++) {
        EXPECT(shift->patrols[drone].length >= 1);
        EXPECT(shift->patrols[drone].length <= DRONE_MAX_BEATS);
    }
}

static void expect_round_trip(const struct plan *plan) {
    struct plan copy = {0};
    struct problem problem;
    for (int lane = 0; lane < PLAN_LANES; lane++) {
        char text[LANE_TEXT_SIZE];
        lane_write(&plan->lanes[lane], text);
        EXPECT(plan_read_lane(&copy, lane, (struct span){text, strlen(text)}, &problem));
    }
    EXPECT(plan_equals(plan, &copy));
}

static void expect_playable(const struct level *level, const struct plan *plan) {
    struct problem problem;
    EXPECT(plan_is_allowed(plan, &level->allowance, &problem));
    expect_round_trip(plan);

    struct outcome outcome = check_plan(level, plan);
    EXPECT(outcome.kind != OUTCOME_NONE);
    EXPECT(outcome.headline[0] != '\0');
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct level level;
    struct problem problem;
    if (!level_parse(&level, FILE_NAME, (const char *)data, size, &problem)) {
        expect_clear_message(&problem);
        return 0;
    }
    for (int shift = 0; shift < level.shift_count; shift++) {
        expect_sound_room(&level.shifts[shift]);
        EXPECT(level.shifts[shift].robot_count == level.robot_count);
    }
    expect_playable(&level, &level.starting_plan);
    expect_playable(&level, &level.solution);
    expect_playable(&level, &level.thrifty);
    return 0;
}
