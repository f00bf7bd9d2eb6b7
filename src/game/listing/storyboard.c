/* In a run each card is pushed on a lane, blocking or not. By hand one would write the same thing
 * with act_serial and act_parallel, so that is what the player is shown. */
#include "game/listing/storyboard.h"

#include <limits.h>

struct story {
    struct writer *writer;
    const struct lane *lane;
    const char *robot;
};

const char *storyboard_step_name(enum card_kind kind) {
    const char *names[] = {
        [CARD_LEFT] = "LEFT", [CARD_UP] = "UP", [CARD_DOWN] = "DOWN", [CARD_RIGHT] = "RIGHT"};
    return names[kind];
}

static void write_stretch(const struct story *story, int first, int end);
static void write_sequence(const struct story *story, const int *cards, int count);

static void write_card(const struct story *story, int index) {
    struct writer *writer = story->writer;
    const struct card *card = &story->lane->cards[index];
    const char *robot = story->robot;
    switch (card->kind) {
    case CARD_WAIT:
        writer_add(writer, "act_wait(%s->world, BEAT)", robot);
        break;
    case CARD_FADE:
        writer_add(writer, "fade(%s)", robot);
        break;
    case CARD_ZAP:
        writer_add(writer, "zap(%s)", robot);
        break;
    case CARD_REPEAT:
        writer_add(writer, "act_repeat(");
        write_stretch(story, lane_round_start(story->lane, index), index);
        writer_add(writer, ", %d)", card->times);
        break;
    case CARD_EMIT:
        writer_add(writer, "act_call(%s->world, emit, %s)", robot, event_name(card->event));
        break;
    case CARD_AWAIT:
        writer_add(writer, "act_wait_event(%s->world, %s)", robot, event_name(card->event));
        break;
    case CARD_UNTIL:
        writer_add(writer, "until(%s, ", event_name(card->event));
        write_stretch(story, lane_round_start(story->lane, index), index);
        writer_add(writer, ")");
        break;
    case CARD_ROUTINE:
        writer_add(writer, "routine(%s)", robot);
        break;
    default:
        writer_add(writer, "move(%s, %s)", robot, storyboard_step_name(card->kind));
    }
}

/* How many of these cards overlap the first: as far as a blocking card by whose end all before it
 * are sure to be over. A card of no set length may be as short as nothing, or last for ever. */
static int group_size(const struct story *story, const int *cards, int count) {
    int beats_to_cover = 0;
    for (int i = 0; i < count; i++) {
        const struct card *card = &story->lane->cards[cards[i]];
        int beats = card_beats(card->kind);
        if (!card->blocking) {
            beats = card->kind == CARD_ROUTINE ? INT_MAX : beats;
            beats_to_cover = beats > beats_to_cover ? beats : beats_to_cover;
            continue;
        }
        beats_to_cover -= beats;
        if (beats_to_cover <= 0) {
            return i + 1;
        }
    }
    return count;
}

/* Cards that do not block run side by side with all that follows them in the group. */
static void write_group(const struct story *story, const int *cards, int count) {
    if (count == 1) {
        write_card(story, cards[0]);
        return;
    }
    writer_add(story->writer, "act_parallel(");
    for (; count > 1 && !story->lane->cards[cards[0]].blocking; cards++, count--) {
        write_card(story, cards[0]);
        writer_add(story->writer, ", ");
    }
    write_sequence(story, cards, count);
    writer_add(story->writer, ")");
}

static void write_sequence(const struct story *story, const int *cards, int count) {
    if (group_size(story, cards, count) == count) {
        write_group(story, cards, count);
        return;
    }
    writer_add(story->writer, "act_serial(");
    for (int done = 0; done < count;) {
        int size = group_size(story, cards + done, count - done);
        write_group(story, cards + done, size);
        done += size;
        writer_add(story->writer, "%s", done < count ? ", " : ")");
    }
}

/* The cards from `first` up to, but not including, `end`. A Repeat or an Until takes in the cards
 * before it, so they are gathered from the back. */
static void write_stretch(const struct story *story, int first, int end) {
    int cards[LANE_MAX_CARDS] = {0};
    int start = LANE_MAX_CARDS;
    while (end > first) {
        int last = end - 1;
        cards[--start] = last;
        bool has_round = card_has_round(story->lane->cards[last].kind);
        end = has_round ? lane_round_start(story->lane, last) : last;
    }
    if (start == LANE_MAX_CARDS) {
        writer_add(story->writer, "act_wait(%s->world, 0)", story->robot);
    } else {
        write_sequence(story, cards + start, LANE_MAX_CARDS - start);
    }
}

void storyboard_write(struct writer *writer, const struct lane *lane, const char *robot) {
    write_stretch(&(struct story){writer, lane, robot}, 0, lane->count);
}
