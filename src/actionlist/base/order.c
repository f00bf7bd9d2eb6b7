/* List order: comparing actions by it, sorting an array of them, and a queue. */
#include "base/order.h"

#include <string.h>

static int depth_of(const node *action) {
    int depth = 0;
    for (; action->parent; action = parent_of(action)) {
        depth++;
    }
    return depth;
}

/* Actions with no parent count as siblings too: the root is first, then the rest by age. */
static bool sibling_comes_before(const node *a, const node *b) {
    return a->lane != b->lane ? a->lane < b->lane : a->position < b->position;
}

bool act__comes_before(const node *a, const node *b) {
    if (a->parent == b->parent) {
        return sibling_comes_before(a, b);
    }
    /* Climb to the same depth, and then together until the two are siblings. */
    int extra_depth = depth_of(a) - depth_of(b);
    for (int i = extra_depth; i > 0; i--) {
        a = parent_of(a);
    }
    for (int i = extra_depth; i < 0; i++) {
        b = parent_of(b);
    }
    if (a == b) {
        return extra_depth < 0; /* one contains the other */
    }
    while (a->parent != b->parent) {
        a = parent_of(a);
        b = parent_of(b);
    }
    return sibling_comes_before(a, b);
}

/* How many of the sorted `actions` come before `newcomer`. It searches outwards from the end in
 * growing strides, so a near answer takes few comparisons. */
static size_t count_before(node *const *actions, size_t count, const node *newcomer) {
    size_t stride = 1;
    while (stride <= count && act__comes_before(newcomer, actions[count - stride])) {
        count -= stride;
        stride *= 2;
    }
    for (stride /= 2; stride > 0; stride /= 2) {
        if (stride <= count && act__comes_before(newcomer, actions[count - stride])) {
            count -= stride;
        }
    }
    return count;
}

/* Merges two sorted runs that lie side by side, from the back. */
static void merge_runs(node **actions, size_t left, size_t right, node **scratch) {
    memcpy(scratch, actions + left, right * sizeof(node *));
    for (; right > 0; right--) {
        node *newcomer = scratch[right - 1];
        size_t staying = count_before(actions, left, newcomer);
        memmove(actions + staying + right, actions + staying, (left - staying) * sizeof(node *));
        actions[staying + right - 1] = newcomer;
        left = staying;
    }
}

void act__sort(node **actions, size_t sorted, size_t count, node **scratch) {
    if (count < 2 || sorted == count) {
        return;
    }
    if (sorted == 0) {
        sorted = count / 2;
        act__sort(actions, 0, sorted, scratch);
    }
    act__sort(actions + sorted, 0, count - sorted, scratch);
    merge_runs(actions, sorted, count - sorted, scratch);
}

/* ---- The queue ----
 *
 * It is a pairing heap: a tree in which every action comes before those under it. An action's
 * `link.previous` is its left sibling or, if it has none, the action above it. */

static void hang_under(node *above, node *action) {
    action->link.previous = above;
    action->link.next = above->link.first_child;
    if (action->link.next) {
        action->link.next->link.previous = action;
    }
    above->link.first_child = action;
}

/* Takes an action out from among its siblings, and puts a heap, perhaps empty, in its stead. */
static void replace(node *action, node *heap) {
    node *previous = action->link.previous;
    node *next = action->link.next;
    node **link =
        previous->link.first_child == action ? &previous->link.first_child : &previous->link.next;
    if (heap) {
        *link = heap;
        heap->link.previous = previous;
        link = &heap->link.next;
        previous = heap;
    }
    *link = next;
    if (next) {
        next->link.previous = previous;
    }
}

/* Makes one heap of two, either of which may be empty. */
static node *meld(node *a, node *b) {
    if (!a || !b) {
        return a ? a : b;
    }
    if (act__comes_before(a, b)) {
        hang_under(a, b);
        return a;
    }
    hang_under(b, a);
    return b;
}

/* Makes one heap of a row of siblings: in pairs first, which is what keeps the tree balanced. */
static node *meld_siblings(node *sibling) {
    node *pairs = NULL;
    while (sibling) {
        node *partner = sibling->link.next;
        node *rest = partner ? partner->link.next : NULL;
        node *pair = meld(sibling, partner);
        pair->link.next = pairs;
        pairs = pair;
        sibling = rest;
    }
    node *heap = NULL;
    while (pairs) {
        node *rest = pairs->link.next;
        heap = meld(heap, pairs);
        pairs = rest;
    }
    return heap;
}

void act__enqueue(queue *waiting, node *action) {
    action->link.first_child = NULL;
    /* Actions mostly arrive in order. Hung one under the other, they leave with no comparisons. */
    if (waiting->newest && act__comes_before(waiting->newest, action)) {
        hang_under(waiting->newest, action);
    } else {
        waiting->first = meld(waiting->first, action);
    }
    waiting->newest = action;
}

void act__dequeue(queue *waiting, node *action) {
    node *orphans = meld_siblings(action->link.first_child);
    if (action == waiting->first) {
        waiting->first = orphans;
    } else {
        replace(action, orphans);
    }
    if (action == waiting->newest) {
        waiting->newest = NULL;
    }
}
