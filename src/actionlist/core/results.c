/* The result that an action ends with. */
#include "core/core.h"

/* What is left of a finished action that had a result, for the rest of that instant. It lies in the
 * action's own block, so that an old handle still leads to it. */
typedef struct remains {
    pool_slot slot; /* with POOL_NO_GENERATION, so that no handle takes it for a node */
    uint32_t generation;
    outcome ended;
    struct remains *next;
} remains;

static bool has_result(const node *action) {
    return action->extras && action->extras->result_origin != RESULT_NONE;
}

outcome act__outcome_of(act action) {
    const node *found = node_of(action);
    if (found) {
        bool has = has_result(found);
        return (outcome){true, found->completed, has, has ? found->extras->result : 0};
    }
    const remains *left = action.world ? pool_block(&action.world->nodes, action.index) : NULL;
    if (left && left->slot.generation == POOL_NO_GENERATION &&
        left->generation == action.generation) {
        return left->ended;
    }
    return (outcome){.is_known = false};
}

void act__leave_remains(act_world *world, node *action, outcome ended) {
    remains left = {
        .slot = {action->slot.index, POOL_NO_GENERATION},
        .generation = action->slot.generation,
        .ended = ended,
        .next = world->results.newer,
    };
    world->results.newer = memcpy(action, &left, sizeof left);
}

void act__age_remains(act_world *world) {
    while (world->results.older) {
        remains *oldest = world->results.older;
        world->results.older = oldest->next;
        act__pool_give_back(&world->nodes, oldest);
    }
    world->results.older = world->results.newer;
    world->results.newer = NULL;
}

void act__pass_result(act_world *world, node *action, int result) {
    extras *owner = act__extras(world, action);
    if (!owner) {
        act__cancel_for_memory(world, action); /* rather than complete with the wrong result */
    } else if (owner->result_origin != RESULT_SET) {
        owner->result = result;
        owner->result_origin = RESULT_PASSED_ON;
    }
}

void act__clear_passed_result(node *action) {
    if (action->extras && action->extras->result_origin == RESULT_PASSED_ON) {
        action->extras->result_origin = RESULT_NONE;
    }
}

void act__take_childs_result(act_world *world, node *action, const node *child) {
    if (!child->completed || !has_result(child) || !is_live(action)) {
        return;
    }
    if (child->extras->result != ACT_RESULT_UNKNOWN || !has_result(action)) {
        act__pass_result(world, action, child->extras->result);
    }
}

int act_result(act action) {
    return act__outcome_of(action).result;
}
