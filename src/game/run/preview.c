/* Listens to a run that nobody watches, and writes it down. */
#include "game/run/preview.h"

#include <string.h>

#include "example/run.h"

struct scribe {
    struct preview *preview;
    struct run run;
};

static bool is_same_slot(struct slot a, struct slot b) {
    return a.lane == b.lane && a.index == b.index;
}

static void note_start(struct preview *preview, const struct run_event *event, int beat) {
    if (preview->playing_count < PREVIEW_MAX_PLAYINGS) {
        preview->playings[preview->playing_count++] = (struct playing){
            .slot = event->slot,
            .robot = event->robot,
            .call = event->call,
            .start = beat,
            .end = PLAYING_UNFINISHED,
        };
    }
}

static void note_end(struct preview *preview, const struct run_event *event, int beat) {
    for (int index = preview->playing_count - 1; index >= 0; index--) {
        struct playing *playing = &preview->playings[index];
        if (playing->end != PLAYING_UNFINISHED || playing->robot != event->robot ||
            playing->call != event->call || !is_same_slot(playing->slot, event->slot)) {
            continue;
        }
        playing->beats = beat - playing->start;
        playing->end = event->is_cut_short ? PLAYING_CUT_SHORT : PLAYING_COMPLETED;
        if (event->is_cut_short && playing->beats == 0) { /* it never got going */
            size_t later = (size_t)(--preview->playing_count - index);
            memmove(playing, playing + 1, later * sizeof *playing);
        }
        return;
    }
}

static void note_signal(struct preview *preview, const struct run_event *event, int beat) {
    if (preview->emission_count < PREVIEW_MAX_EMISSIONS) {
        preview->emissions[preview->emission_count++] = (struct emission){
            .beat = beat, .color = event->event, .robot = event->robot, .place = event->place};
    }
}

static void note_heard(struct preview *preview, enum event_color color, int beat) {
    for (int index = 0; index < preview->emission_count; index++) {
        struct emission *signal = &preview->emissions[index];
        signal->is_heard = signal->is_heard || (signal->beat == beat && signal->color == color);
    }
}

static void note_step(struct preview *preview, const struct run *run) {
    for (int robot = 0; robot < run->shift->robot_count; robot++) {
        preview->paths[robot][run->beat + 1] = run->board.robots[robot];
        preview->faded[robot][run->beat] = board_is_faded(&run->board, robot, run->beat);
    }
}

static void write_down(const struct run_event *event, void *user) {
    struct scribe *scribe = user;
    struct preview *preview = scribe->preview;
    int beat = scribe->run.board.beat; /* cards start and end before their beat is played */
    if (event->kind == RUN_CARD_STARTED) {
        note_start(preview, event, beat);
    } else if (event->kind == RUN_CARD_ENDED) {
        note_end(preview, event, beat);
        if (!event->is_cut_short && plan_card(&scribe->run.plan, event->slot)->kind != CARD_EMIT) {
            note_heard(preview, event->event, beat);
        }
    } else if (event->kind == RUN_SIGNALLED) {
        note_signal(preview, event, beat);
    } else if (event->kind == RUN_BEAT) {
        note_step(preview, &scribe->run);
    }
}

void preview_make(struct preview *preview, const struct level *level, int shift,
                  const struct plan *plan) {
    memset(preview, 0, sizeof *preview);
    for (int robot = 0; robot < level->robot_count; robot++) {
        preview->paths[robot][0] = level->shifts[shift].homes[robot];
    }
    struct scribe scribe = {.preview = preview};
    preview->seconds = run_unwatched(&scribe.run, level, shift, plan, write_down, &scribe);
    preview->outcome = scribe.run.outcome;

    for (int index = 0; index < preview->playing_count; index++) {
        struct playing *playing = &preview->playings[index];
        if (playing->end == PLAYING_UNFINISHED) {
            playing->beats = preview->outcome.beats - playing->start;
        }
    }
}

const struct playing *preview_first_playing(const struct preview *preview, struct slot slot) {
    for (int index = 0; index < preview->playing_count; index++) {
        if (is_same_slot(preview->playings[index].slot, slot)) {
            return &preview->playings[index];
        }
    }
    return NULL;
}
