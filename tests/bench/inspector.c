/* The inspector's open panel, on a long list and on a short one. The host draws nothing, so this is
 * the inspector's own work alone. Its cost to a crowd is in crowd.c. */
#include "rows.h"

#include "actionlist_inspector.h"

#include <stdlib.h>
#include <string.h>

#define PICTURES 250 /* enough to take in a few walks of the long list */

typedef struct desk {
    act_world *world;
    act_inspector *inspector;
    float *values;
    bool shows_the_last;
} desk;

static void skip_rect(void *user, act_rect rect, float radius, uint32_t color) {
    (void)user, (void)rect, (void)radius, (void)color;
}

static void skip_line(void *user, act_point from, act_point to, uint32_t color) {
    (void)user, (void)from, (void)to, (void)color;
}

static void read_text(void *user, const char *text, act_point at, act_font font, uint32_t color) {
    (void)at, (void)font, (void)color;
    ((desk *)user)->shows_the_last |= strcmp(text, "the last") == 0;
}

static float measure_text(void *user, const char *text, act_font font) {
    (void)user, (void)font;
    return 7 * (float)strlen(text);
}

static void skip_clip(void *user, const act_rect *rect) {
    (void)user, (void)rect;
}

static double time_pictures(void *side) {
    desk *self = side;
    double start = cpu_nanoseconds();
    for (int i = 0; i < PICTURES; i++) {
        act_inspector_time(self->inspector, FRAME);
        act_inspector_draw(self->inspector, (act_rect){760, 0, 520, 720});
    }
    return (cpu_nanoseconds() - start) / PICTURES / 1000;
}

static void open_desk(desk *self, size_t count) {
    *self = (desk){new_world(NULL), .values = allocate(count, sizeof(float))};
    act_inspector_host host = {self,      skip_rect,    skip_line,
                               read_text, measure_text, .clip = skip_clip};
    self->inspector = act_inspector_create(self->world, &host);
    act tween = {0};
    for (size_t i = 0; i < count; i++) {
        tween = act_tween_to(self->world, &self->values[i], 1, 60);
        act_push(act_root(self->world), tween, 0);
    }
    act_name(tween, "the last");
    act_update(self->world, 1);
    act_inspector_press(self->inspector, ACT_PRESS_TOGGLE);
    act_inspector_draw(self->inspector, (act_rect){760, 0, 520, 720});
    act_inspector_press(self->inspector, ACT_PRESS_END);
}

static void close_desk(desk *self) {
    require(self->shows_the_last, "the panel showed the last row");
    act_inspector_destroy(self->inspector);
    act_world_destroy(self->world);
    free(self->values);
}

figures measure_open_inspector(const row *asked, size_t count) {
    (void)asked;
    desk many;
    desk few;
    open_desk(&many, count);
    open_desk(&few, count / 100 + 1);
    figures times = take_turns((trial){time_pictures, &many}, (trial){time_pictures, &few});
    close_desk(&many);
    close_desk(&few);
    return times;
}
