/* The textbook action list: a node from malloc for each action, and a walk over all that are not
 * held in every frame. It has one lane, no signals, no handles and no sense of time within a frame.
 */
#ifndef TEXTBOOK_H
#define TEXTBOOK_H

#include <stdbool.h>

typedef struct book_action {
    bool (*update)(struct book_action *self, float dt); /* returns true once it is done */
    struct book_action *previous, *next;
    bool blocking;
} book_action;

typedef struct book_list {
    book_action action;
    book_action *first, *last;
} book_list;

/* Each action is the start of a block from malloc, which the list frees. */
void book_push(book_list *list, book_action *action, bool blocking);
void book_remove(book_list *list, book_action *action);
bool book_update_list(book_action *list, float dt);

book_list *book_new_list(void);
book_action *book_wait(float seconds);
book_action *book_move_by(float *x, float *y, float dx, float dy, float seconds); /* out-quad */
book_action *book_fade(float *alpha, float to, float seconds);
book_action *book_call(void (*function)(void *user), void *user);

#endif
