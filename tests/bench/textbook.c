/* The textbook action list. */
#include "textbook.h"

#include <stdlib.h>

static void *new_action(size_t size, bool (*update)(book_action *, float)) {
    book_action *action = malloc(size);
    if (!action) {
        abort();
    }
    action->update = update;
    return action;
}

void book_push(book_list *list, book_action *action, bool blocking) {
    action->blocking = blocking;
    action->previous = list->last;
    action->next = NULL;
    *(list->last ? &list->last->next : &list->first) = action;
    list->last = action;
}

void book_remove(book_list *list, book_action *action) {
    *(action->previous ? &action->previous->next : &list->first) = action->next;
    *(action->next ? &action->next->previous : &list->last) = action->previous;
    free(action);
}

bool book_update_list(book_action *list, float dt) {
    book_list *self = (book_list *)list;
    for (book_action *action = self->first; action;) {
        bool done = action->update(action, dt);
        book_action *next = action->blocking ? NULL : action->next;
        if (done) {
            book_remove(self, action);
        }
        action = next;
    }
    return self->first == NULL;
}

book_list *book_new_list(void) {
    book_list *list = new_action(sizeof *list, book_update_list);
    list->first = NULL;
    list->last = NULL;
    return list;
}

typedef struct timed {
    book_action action;
    float elapsed, seconds;
} timed;

static void *new_timed(size_t size, bool (*update)(book_action *, float), float seconds) {
    timed *self = new_action(size, update);
    self->elapsed = 0;
    self->seconds = seconds;
    return self;
}

static float advance(timed *self, float dt) {
    self->elapsed += dt;
    return self->elapsed < self->seconds ? self->elapsed / self->seconds : 1;
}

static bool update_wait(book_action *action, float dt) {
    timed *self = (timed *)action;
    self->elapsed += dt;
    return self->elapsed >= self->seconds;
}

book_action *book_wait(float seconds) {
    return new_timed(sizeof(timed), update_wait, seconds);
}

typedef struct move {
    timed time;
    float *x, *y;
    float from_x, from_y, dx, dy;
} move;

static bool update_move(book_action *action, float dt) {
    move *self = (move *)action;
    if (self->time.elapsed == 0) {
        self->from_x = *self->x;
        self->from_y = *self->y;
    }
    float t = advance(&self->time, dt);
    float eased = t * (2 - t);
    *self->x = self->from_x + self->dx * eased;
    *self->y = self->from_y + self->dy * eased;
    return t == 1;
}

book_action *book_move_by(float *x, float *y, float dx, float dy, float seconds) {
    move *self = new_timed(sizeof *self, update_move, seconds);
    self->x = x;
    self->y = y;
    self->dx = dx;
    self->dy = dy;
    return &self->time.action;
}

typedef struct fade {
    timed time;
    float *alpha;
    float from, to;
} fade;

static bool update_fade(book_action *action, float dt) {
    fade *self = (fade *)action;
    if (self->time.elapsed == 0) {
        self->from = *self->alpha;
    }
    float t = advance(&self->time, dt);
    *self->alpha = self->from + (self->to - self->from) * t;
    return t == 1;
}

book_action *book_fade(float *alpha, float to, float seconds) {
    fade *self = new_timed(sizeof *self, update_fade, seconds);
    self->alpha = alpha;
    self->to = to;
    return &self->time.action;
}

typedef struct call {
    book_action action;
    void (*function)(void *user);
    void *user;
} call;

static bool update_call(book_action *action, float dt) {
    (void)dt;
    call *self = (call *)action;
    self->function(self->user);
    return true;
}

book_action *book_call(void (*function)(void *user), void *user) {
    call *self = new_action(sizeof *self, update_call);
    self->function = function;
    self->user = user;
    return &self->action;
}
