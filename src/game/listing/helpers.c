/* The program's fixed text. */
#include "game/listing/helpers.h"

#include "game/listing/storyboard.h"

static const char ROBOT[] = "struct robot {\n"
                            "    act_world *world;\n"
                            "    char name;\n"
                            "    float x, y, alpha;\n"
                            "};\n\n";

static const char REPORT[] = "static void report(act self, void *user) {\n"
                             "    const struct robot *robot = user;\n"
                             "    printf(\"%5.1f s  %c %s\\n\", act_now(self.world), robot->name,\n"
                             "           act_inspect(self).name);\n"
                             "}\n\n";

static const char STEP[] = "struct step {\n"
                           "    float x, y;\n"
                           "    const char *name;\n"
                           "};\n\n";

static const char MOVE[] =
    "\n/* Relative tweens add up, so two moves at once make a diagonal. */\n"
    "static act move(struct robot *robot, struct step step) {\n"
    "    act slide = act_move_by(robot->world, &robot->x, &robot->y, step.x, step.y, BEAT);\n"
    "    return act_on(act_name(slide, step.name), ACT_COMPLETED, report, robot);\n"
    "}\n\n";

static const char FADE[] =
    "static act fade(struct robot *robot) {\n"
    "    act out_and_in = act_yoyo(act_fade(robot->world, &robot->alpha, 0, 1.5 * BEAT));\n"
    "    return act_on(act_name(out_and_in, \"faded\"), ACT_COMPLETED, report, robot);\n"
    "}\n\n";

static const char ZAP[] =
    "static act zap(struct robot *robot) {\n"
    "    return act_name(act_call(robot->world, report, robot), \"zapped\");\n"
    "}\n\n";

static const char EMIT[] = "static void emit(act self, void *event) {\n"
                           "    printf(\"%5.1f s  %s!\\n\", act_now(self.world), (char *)event);\n"
                           "    act_emit(self.world, event, 0);\n"
                           "}\n\n";

static const char UNTIL[] =
    "/* A race between an event and an endless repeat. A round takes at least a beat. */\n"
    "static act until(const void *event, act cards) {\n"
    "    act round = act_parallel(act_wait(cards.world, BEAT), cards);\n"
    "    return act_race(act_wait_event(cards.world, event), act_repeat(round, ACT_FOREVER));\n"
    "}\n\n";

static const char STOP[] = "static void stop(act self, void *user) {\n"
                           "    (void)user;\n"
                           "    act_cancel(act_root(self.world));\n"
                           "}\n\n";

static const char AFTER[] =
    "static void after(act root, double beats, act_fn function, void *user) {\n"
    "    act delay = act_wait(root.world, beats * BEAT);\n"
    "    act_push(root, act_serial(delay, act_call(root.world, function, user)), 0);\n"
    "}\n\n";

static void write_if(struct writer *writer, bool is_needed, const char *text) {
    writer_add(writer, "%s", is_needed ? text : "");
}

static void write_move(struct writer *writer, const struct needs *needs) {
    const char *words[] = {
        [CARD_LEFT] = "left", [CARD_UP] = "up", [CARD_DOWN] = "down", [CARD_RIGHT] = "right"};
    writer_add(writer, "%s", STEP);
    for (enum card_kind kind = CARD_LEFT; kind <= CARD_RIGHT; kind++) {
        if (needs->cards[kind]) {
            struct place step = card_step(kind);
            writer_add(writer, "static const struct step %s = {%d, %d, \"moved %s\"};\n",
                       storyboard_step_name(kind), step.x, step.y, words[kind]);
        }
    }
    writer_add(writer, "%s", MOVE);
}

static void write_events(struct writer *writer, const struct needs *needs) {
    bool has_any = false;
    for (enum event_color color = EVENT_YELLOW; color < EVENT_COLOR_END; color++) {
        if (needs->colors[color]) {
            write_if(writer, !has_any, "/* An event is any address. */\n");
            writer_add(writer, "static char %s[] = \"%s\";\n", event_name(color),
                       event_name(color));
            has_any = true;
        }
    }
    write_if(writer, has_any, "\n");
}

void helpers_write(struct writer *writer, const struct needs *needs) {
    const bool *cards = needs->cards;
    bool moves = cards[CARD_LEFT] || cards[CARD_UP] || cards[CARD_DOWN] || cards[CARD_RIGHT];
    writer_add(writer, "%s", ROBOT);
    write_if(writer, moves || cards[CARD_FADE] || cards[CARD_ZAP], REPORT);
    if (moves) {
        write_move(writer, needs);
    }
    write_if(writer, cards[CARD_FADE], FADE);
    write_if(writer, cards[CARD_ZAP], ZAP);
    write_events(writer, needs);
    write_if(writer, cards[CARD_EMIT] || needs->board_signals, EMIT);
    write_if(writer, cards[CARD_UNTIL], UNTIL);
    write_if(writer, needs->stop, STOP);
    write_if(writer, needs->board_signals || needs->stop, AFTER);
}
