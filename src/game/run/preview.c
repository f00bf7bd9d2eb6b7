/* Listens to a run from outside, and writes it down. */
#include "game/run/preview.h"

#include "example/run.h"

/* What each of a card's listeners is given. */
struct note {
    struct preview *preview;
    const struct run_card *card;
    struct playing *playing; /* its latest; NULL once there is no room */
};

/* For the script that listens to one colour. */
struct ear {
    struct preview *preview;
    struct run *run;
    enum event_color color;
};

static void note_start(act self, void *user) {
    struct note *note = user;
    struct preview *preview = note->preview;
    const struct run_card *card = note->card;
    (void)self;
    note->playing = NULL;
    if (preview->playing_count < PREVIEW_MAX_PLAYINGS) {
        note->playing = &preview->playings[preview->playing_count++];
        *note->playing = (struct playing){card->slot, card->robot->lane, card->started_on,
                                          .end = PLAYING_UNFINISHED};
    }
}

/* The end of a run cancels cards too, and those stay unfinished. */
static void note_end(act self, void *user) {
    struct note *note = user;
    const struct run *run = note->card->robot->thing.run;
    if (note->playing && run->outcome.kind == OUTCOME_NONE) {
        note->playing->beats = run->beat - note->playing->start;
        note->playing->end = act_is_completed(self) ? PLAYING_COMPLETED : PLAYING_CUT_SHORT;
    }
    note->playing = NULL;
}

static void note_emissions(act self, void *state) {
    const struct ear *ear = state;
    struct preview *preview = ear->preview;
    struct run *run = ear->run;
    ACT_SCRIPT(self) {
        for (;;) {
            ACT_AWAIT(self, act_wait_event(self.world, &run->colors[ear->color]));
            if (preview->emission_count < PREVIEW_MAX_EMISSIONS) {
                preview->emissions[preview->emission_count++] =
                    (struct emission){run->beat, ear->color, .robot = act_awaited(self)};
            }
        }
    }
}

static void listen_to(struct preview *preview, struct run *run, struct note notes[]) {
    for (int index = 0; index < run->card_count; index++) {
        notes[index] = (struct note){preview, .card = &run->cards[index]};
        act_on(run->cards[index].action, ACT_STARTED, note_start, &notes[index]);
        act_on(run->cards[index].action, ACT_COMPLETED, note_end, &notes[index]);
        act_on(run->cards[index].action, ACT_CANCELLED, note_end, &notes[index]);
    }
    for (enum event_color color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
        struct ear ear = {preview, run, color};
        act_push(run->room, act_script_with_state(run->world, note_emissions, &ear, sizeof ear), 0);
    }
}

static void play_out(struct preview *preview, struct run *run) {
    for (int beat = 0; run->outcome.kind == OUTCOME_NONE && beat <= RUN_MAX_BEATS; beat++) {
        run_advance_to(run, beat * BEAT_MILLISECONDS);
        for (int lane = 0; lane < run->shift->robot_count; lane++) {
            preview->paths[lane][beat] = run->robots[lane]->thing.place;
            preview->steps[lane][beat] = run->robots[lane]->thing.step;
        }
    }
    bool has_crashed = run->outcome.kind == OUTCOME_CRASHED;
    preview->outcome = run->outcome;
    preview->seconds = run->beat * BEAT_SECONDS + (has_crashed ? run_beat_length(run) / 1000.0 : 0);
}

static void mark_heard(struct preview *preview, enum event_color color, int beat) {
    for (int index = 0; index < preview->emission_count; index++) {
        struct emission *emission = &preview->emissions[index];
        emission->is_heard |= emission->beat == beat && emission->color == color;
    }
}

/* A card that was stopped at the instant it started never got going, and is left out. */
static void tidy_playings(struct preview *preview, const struct plan *plan) {
    int kept = 0;
    for (int index = 0; index < preview->playing_count; index++) {
        struct playing playing = preview->playings[index];
        const struct card *card = plan_card(plan, playing.slot);
        if (playing.end == PLAYING_UNFINISHED) {
            playing.beats = preview->outcome.beats - playing.start;
        }
        if (playing.end == PLAYING_COMPLETED &&
            (card->kind == CARD_AWAIT || card->kind == CARD_UNTIL)) {
            mark_heard(preview, card->event, playing.start + playing.beats);
        }
        if (playing.beats > 0 ||
            (playing.end != PLAYING_CUT_SHORT && CARDS[card->kind].beats == 0)) {
            preview->playings[kept++] = playing;
        }
    }
    preview->playing_count = kept;
}

void preview_make(struct preview *preview, const struct level *level, int shift,
                  const struct plan *plan) {
    struct note notes[PLAN_MAX_ACTIONS];
    preview->outcome = (struct outcome){OUTCOME_NONE, .headline = "There is not enough memory"};
    preview->seconds = 0;
    preview->playing_count = preview->emission_count = 0;

    act_world *world = act_world_create(NULL);
    struct run *run = world ? run_create(world, level, shift, plan) : NULL;
    if (run) {
        listen_to(preview, run, notes);
        play_out(preview, run);
        tidy_playings(preview, plan);
    }
    act_world_destroy(world);
}

const struct playing *preview_first_playing(const struct preview *preview, struct slot slot) {
    for (int index = 0; index < preview->playing_count; index++) {
        const struct playing *playing = &preview->playings[index];
        if (playing->slot.lane == slot.lane && playing->slot.index == slot.index) {
            return playing;
        }
    }
    return NULL;
}
