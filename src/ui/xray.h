/* X-ray: drawing code says what each rectangle shows, and the inspector does the rest. When the
 * player points there, it asks the library which actions point into that object.
 *
 *     XRAY(ui, rect, "robot A", robot);
 *
 * What is marked later lies on top, so mark a panel before its parts. To show several objects as
 * one thing, mark the same rectangle again straight away. These are in inspector.c. */
#ifndef UI_XRAY_H
#define UI_XRAY_H

#include "ui/ui.h"

#define XRAY(ui, rect, name, object) xray_object(ui, rect, name, object, sizeof *(object))
void xray_object(const struct ui *ui, struct rect rect, const char *name, const void *object,
                 size_t size);

/* For an action that belongs to the thing but points into nothing, such as a Wait card's. */
void xray_action(const struct ui *ui, struct rect rect, const char *name, act action);

/* Adds an event to the thing that was marked last, so that it shows who is waiting for it. */
void xray_event(const struct ui *ui, const void *event);

/* Shows a second world, until that is destroyed. Its actions cannot be tuned. */
void xray_world(const struct ui *ui, act_world *world, const char *name);

#endif
