/* The Learn screen: a lesson's sketch, knobs and lanes, beside its code. It fills `ui->area`. */
#ifndef UI_LEARN_LEARN_H
#define UI_LEARN_LEARN_H

#include "ui/inspector.h"

struct learn;
struct lesson;

/* `lessons` ends with NULL. Returns NULL if there is no memory. Destroy it after the world, which
 * may still hold its actions. */
struct learn *learn_create(struct ui *ui, const struct lesson *const *lessons);
void learn_destroy(struct learn *learn);

/* Returns a blocking script that runs the screen, and completes when the player leaves. Like a
 * dialog, push it in front of what it should hold. Lessons are numbered from 1, and 0 means the
 * last one shown. While it runs, it is the world's observer. */
act learn_open(struct learn *learn, int number);

/* The lesson on show, or 0 if the screen is not open. */
int learn_lesson_number(const struct learn *learn);
/* True once it has faded in, when nothing beneath it needs to be drawn. */
bool learn_covers_canvas(const struct learn *learn);

/* Call both every frame: it fades in and out over the game. It leaves room for the hints. */
void learn_lay_out(struct learn *learn);
void learn_draw(struct learn *learn);

#endif
