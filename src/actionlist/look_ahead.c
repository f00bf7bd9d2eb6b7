/* A speed trick, and nothing more: the library behaves the same without this file.
 *
 * In a large world, the actions that a moment touches were last used many frames ago, and waiting
 * for them to come from main memory one by one costs more than the moment itself. So when the
 * schedule knows which actions end next, we ask the processor to fetch, all at once, what those
 * endings are likely to touch. */
#include "actions/actions.h"
#include "values/tween.h"

#define MIN_UPCOMING 3
#define MAX_VISITS 1024
#define NODE_BYTES 192 /* enough for a list, or a tween of one float */

/* A breadth-first walk. By the time an action's turn comes, its memory has had time to arrive. */
typedef struct walk {
    struct {
        const node *action;
        bool ends; /* or else starts */
    } visits[MAX_VISITS];
    size_t count;
} walk;

static void plan_visit(walk *plan, const node *action, bool ends) {
    if (action && plan->count < MAX_VISITS) {
        prefetch(action, NODE_BYTES);
        plan->visits[plan->count].action = action;
        plan->visits[plan->count].ends = ends;
        plan->count++;
    }
}

static void visit_action(walk *plan, const node *action, bool ends) {
    for (unsigned i = 0; i < action->channel_count; i++) {
        prefetch(((const tween *)action)->channels[i].reference.entry, sizeof(address_entry));
    }
    if (!ends && !action->type->is_instant) {
        prefetch(action->next, offsetof(node, duration));
        if (action->type->has_children) {
            plan_visit(plan, ((const list *)action)->first, false);
            plan_visit(plan, ((const list *)action)->last, false);
        }
        return;
    }
    prefetch(action->previous, offsetof(node, position));
    if (action->blocking) {
        plan_visit(plan, action->next, false);
    } else {
        prefetch(action->next, offsetof(node, position));
    }
    if (action->next) {
        prefetch(action->parent, sizeof(list));
    } else {
        plan_visit(plan, parent_of(action), true); /* a list often ends with its last child */
    }
}

void act__prefetch_upcoming(act_world *world) {
    schedule *moments = &world->main.schedule;
    if (moments->upcoming_count < MIN_UPCOMING) {
        return;
    }
    walk plan;
    plan.count = 0;
    for (size_t i = 0; i < moments->upcoming_count; i++) {
        plan_visit(&plan, moments->upcoming[i], true);
    }
    for (size_t i = 0; i < plan.count; i++) {
        visit_action(&plan, plan.visits[i].action, plan.visits[i].ends);
    }
    for (size_t i = 0; i < plan.count; i++) {
        const node *action = plan.visits[i].action;
        for (unsigned k = 0; k < action->channel_count && plan.visits[i].ends; k++) {
            const reference *target = &((const tween *)action)->channels[k].reference;
            const void *value = address_of(target);
            prefetch(value ? target->entry->sum : NULL, sizeof(sum));
            prefetch(value, 1);
            prefetch(act__bucket_of(&world->addresses, value), 1);
        }
    }
}
