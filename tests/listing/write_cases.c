/* Writes, in the current folder, NAME.c and NAME.wanted for each of many plans: the plan as a C
 * program, and what a preview by the real rules says that it must print.
 *
 * Usage: write-cases ASSET-FOLDER RANDOM-PLANS */
#include "example/run.h"
#include "game/listing/listing.h"
#include "game/run/preview.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Wide open, so that random plans get somewhere, with a title that must not get into the program.
 */
static const char YARD[] = "format: 2\n"
                           "title: */ int x; /*/ %s%n \"\\\" \xe2\x80\xae ?\?/\n"
                           "cards: move wait fade zap repeat emit await until routine\n"
                           "colours: 3\nbudget: 48\npar: 1\n"
                           "emit green: 2\nblink 2: *..\n"
                           "map:\n"
                           "2....................\n"
                           ".....................\n"
                           "..........v..........\n"
                           "....u...........w....\n"
                           "....Aa....Bb....Cc...\n"
                           "...w.....u.......v...\n"
                           ".....................\n"
                           ".....................\n"
                           ".....................\n"
                           "shift 2:\nblink 2: .*\n"
                           "solution A: R\nsolution B: R\nsolution C: R\n";

static struct level level;
static struct program program;
static struct preview preview;

static void give_up(const char *cause) {
    fprintf(stderr, "write-cases: %s\n", cause);
    exit(EXIT_FAILURE);
}

static FILE *create(const char *name, const char *ending) {
    char path[64];
    snprintf(path, sizeof path, "%s.%s", name, ending);
    FILE *file = fopen(path, "w");
    if (!file) {
        give_up(path);
    }
    return file;
}

static void write_cards(FILE *file, const struct plan *plan) {
    for (int i = 0; i < preview.playing_count; i++) {
        const struct playing *playing = &preview.playings[i];
        if (playing->end == PLAYING_COMPLETED) {
            fprintf(file, "%5.1f s  %c: %s\n", (playing->start + playing->beats) * BEAT_SECONDS,
                    robot_letter(playing->robot), CARDS[plan_card(plan, playing->slot)->kind].name);
        }
    }
}

static void write_emissions(FILE *file) {
    for (int i = 0; i < preview.emission_count; i++) {
        const struct emission *emission = &preview.emissions[i];
        fprintf(file, "%5.1f s  %s!\n", emission->beat * BEAT_SECONDS,
                EVENT_NAMES[emission->color]);
    }
}

static void write_journeys(FILE *file) {
    for (int robot = 0; robot < level.robot_count; robot++) {
        struct place from = preview.paths[robot][0];
        struct place to = preview.paths[robot][preview.outcome.beats];
        fprintf(file, "%c went %d across and %d down\n", robot_letter(robot), to.x - from.x,
                to.y - from.y);
    }
}

static void write_case(const char *kind, int number, const struct plan *plan) {
    char name[32];
    snprintf(name, sizeof name, "%s-%d", kind, number);
    program_write(&program, &level, plan);
    FILE *file = create(name, "c");
    fputs(program.text, file);
    fclose(file);

    file = create(name, "wanted");
    enum outcome_kind outcome = OUTCOME_SOLVED;
    for (int shift = 0; shift < level.shift_count && outcome == OUTCOME_SOLVED; shift++) {
        preview_make(&preview, &level, shift, plan);
        outcome = preview.outcome.kind;
        fprintf(file, "Shift %d. A beat is half a second.\n", shift + 1);
        write_cards(file, plan);
        write_emissions(file);
        if (outcome == OUTCOME_SOLVED || outcome == OUTCOME_FELL_SHORT) {
            write_journeys(file);
        }
    }
    fclose(file);
}

static int roll(uint32_t *dice, int sides) {
    *dice = *dice * 1664525 + 1013904223;
    return (int)(*dice >> 16) % sides;
}

static struct plan random_plan(uint32_t *dice) {
    struct plan plan = {.next_id = 0};
    for (int number = 0; number < PLAN_LANES; number++) {
        struct lane *lane = &plan.lanes[number];
        lane->count = allowance_has_lane(&level.allowance, number) ? roll(dice, 10) : 0;
        for (int index = 0; index < lane->count; index++) {
            int kinds = number == ROUTINE_LANE ? CARD_ROUTINE : CARD_KIND_COUNT;
            struct card card = card_new((enum card_kind)roll(dice, kinds));
            card.blocking = !card_can_unblock(card.kind) || roll(dice, 3) > 0;
            card.span = 1 + roll(dice, UNTIL_MAX_SPAN);
            if (card_has_color(card.kind)) {
                card.event = roll(dice, 2) ? EVENT_GREEN : EVENT_YELLOW;
            }
            lane->cards[index] = plan_adopt(&plan, card);
        }
    }
    return plan;
}

int main(int argc, char **argv) {
    struct problem problem;
    if (argc != 3) {
        give_up("give the asset folder and a number of random plans");
    }
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        if (!level_load_shipped(&level, argv[1], number, &problem)) {
            give_up(problem.text);
        }
        write_case("level", number, &level.solution);
    }
    if (!level_parse(&level, "the yard", YARD, strlen(YARD), &problem)) {
        give_up(problem.text);
    }
    write_case("empty", 1, &level.starting_plan);
    uint32_t dice = 1;
    for (long number = strtol(argv[2], NULL, 10); number > 0; number--) {
        struct plan plan = random_plan(&dice);
        write_case("random", (int)number, &plan);
    }
    return EXIT_SUCCESS;
}
