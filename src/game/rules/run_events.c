/* What the parts of a run ask about its cards, and what they tell its listener. */
#include "game/rules/run_parts.h"

#include <math.h>

const struct card *run_card_face(const struct run_card *card) {
    return plan_card(&card->run->plan, card->slot);
}

bool run_card_is_running(const struct run_card *card) {
    return act_is_started(card->action) && !act_is_finished(card->action);
}

int run_card_age(const struct run_card *card) {
    return (int)lround(act_inspect(card->action).elapsed / BEAT_SECONDS);
}

void run_tell(const struct run *run, struct run_event event) {
    if (run->listener) {
        run->listener(&event, run->user);
    }
}

void run_tell_of_card(const struct run_card *card, enum run_event_kind kind, bool is_cut_short) {
    run_tell(card->run, (struct run_event){
                            .kind = kind,
                            .slot = card->slot,
                            .robot = card->robot,
                            .call = card->call,
                            .place = card->run->board.robots[card->robot],
                            .event = run_card_face(card)->event,
                            .is_cut_short = is_cut_short,
                        });
}

void run_emit(struct run *run, enum event_color color) {
    act_emit(run->world, &run->signals[color], 0);
    run->signal_beats[color] = run->board.beat;
    run->has_new_signals = true;
}

void run_tell_of_signal(const struct run *run, enum event_color color, int robot,
                        struct place place) {
    run_tell(run, (struct run_event){
                      .kind = RUN_SIGNALLED, .robot = robot, .place = place, .event = color});
}

void run_tell_changes(const struct run *run, const struct board *old) {
    for (struct place place = {0, 0}; place.y < run->shift->height; place.y++) {
        for (place.x = 0; place.x < run->shift->width; place.x++) {
            if (board_has_crate(old, place) && !board_has_crate(&run->board, place)) {
                run_tell(run, (struct run_event){.kind = RUN_CRATE_ZAPPED, .place = place});
            }
            if (!board_door_is_open(old, place) && board_door_is_open(&run->board, place)) {
                run_tell(run, (struct run_event){.kind = RUN_DOOR_OPENED, .place = place});
            }
        }
    }
}
