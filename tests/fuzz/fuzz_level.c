/* Any bytes as a level file. A level that is accepted must be sound, its cards must survive being
 * written and read, and its solution must play to some outcome. */
#include "fuzz.h"

#include "game/rules/check.h"

static void expect_sound_room(const struct level *level) {
    EXPECT(level->width >= 1 && level->width <= LEVEL_MAX_WIDTH);
    EXPECT(level->height >= 1 && level->height <= LEVEL_MAX_HEIGHT);
    EXPECT(level->robot_count >= 1 && level->robot_count <= MAX_LANES);
    for (int lane = 0; lane < level->robot_count; lane++) {
        EXPECT(level_tile(level, level->homes[lane]).kind != TILE_WALL);
        EXPECT(level_tile(level, level->pads[lane]).kind == TILE_PAD);
    }
    EXPECT(level->drone_count <= LEVEL_MAX_DRONES);
    for (int drone = 0; drone < level->drone_count; drone++) {
        EXPECT(level->patrols[drone].length >= 1);
        EXPECT(level->patrols[drone].length <= DRONE_MAX_BEATS);
    }
}

static void expect_round_trip(const struct plan *plan, int lane_count) {
    struct plan copy = {0};
    struct problem problem;
    for (int lane = 0; lane < lane_count; lane++) {
        char text[LANE_TEXT_SIZE];
        lane_write(&plan->lanes[lane], text);
        EXPECT(plan_read_lane(&copy, lane, (struct span){text, strlen(text)}, &problem));
    }
    EXPECT(plan_equals(plan, &copy));
}

static void expect_playable(const struct level *level, const struct plan *plan) {
    struct problem problem;
    EXPECT(plan_is_allowed(plan, &level->allowance, &problem));
    expect_round_trip(plan, level->robot_count);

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
    expect_sound_room(&level);
    expect_playable(&level, &level.starting_plan);
    expect_playable(&level, &level.solution);
    return 0;
}
