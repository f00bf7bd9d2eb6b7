/* The Learn screen's side of the stage that lesson.h describes. */
#ifndef UI_LEARN_STAGE_H
#define UI_LEARN_STAGE_H

#include "platform/draw.h"
#include "ui/learn/lesson.h"

/* Has the lesson draw its scene, in the middle of `area`. */
void stage_show(struct canvas *canvas, struct rect area, const struct lesson *lesson,
                const void *scene);

#endif
