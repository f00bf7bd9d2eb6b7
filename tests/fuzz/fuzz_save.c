/* Any bytes as a save. One that is accepted must be within its ranges, and must read back the same
 * after it has been written. */
#include "fuzz.h"

#include "game/rules/save.h"

static void expect_same(const struct save *first, const struct save *second) {
    EXPECT(first->settings.volume == second->settings.volume);
    EXPECT(first->settings.full_screen == second->settings.full_screen);
    EXPECT(first->settings.reduced_motion == second->settings.reduced_motion);
    EXPECT(first->current_level == second->current_level);
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        const struct level_record *record = &first->records[number];
        EXPECT(record->best_beats == second->records[number].best_beats);
        EXPECT(record->best_cards == second->records[number].best_cards);
        EXPECT(record->has_plan == second->records[number].has_plan);
        EXPECT(!record->has_plan || plan_equals(&record->plan, &second->records[number].plan));
        for (enum best best = 0; best < BEST_COUNT; best++) {
            const struct solution *kept = &record->solutions[best];
            const struct solution *again = &second->records[number].solutions[best];
            EXPECT(kept->beats == again->beats);
            EXPECT(kept->beats == 0 || plan_equals(&kept->plan, &again->plan));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct save save;
    struct problem problem;
    if (save_parse(&save, FILE_NAME, (const char *)data, size, &problem) != SAVE_READ) {
        expect_clear_message(&problem);
        return 0;
    }
    EXPECT(save.settings.volume >= 0 && save.settings.volume <= 100);
    EXPECT(save.current_level >= 1 && save.current_level <= LEVEL_COUNT);

    char text[SAVE_MAX_BYTES];
    size_t length = save_format(&save, text);
    struct save again;
    EXPECT(save_parse(&again, FILE_NAME, text, length, &problem) == SAVE_READ);
    expect_same(&save, &again);
    return 0;
}
