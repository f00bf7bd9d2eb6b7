/* Walks the tree with act_first_child and act_next_sibling. What is folded costs nothing. */
#include "ui/inspector/tree.h"

struct walk {
    struct tree *tree;
    int fold_count;
    struct tree_row at_selected_number; /* in case the selected action is no longer there */
    bool has_met_selected;
};

static const struct tree_fold *find_fold(const struct walk *walk, act action) {
    for (int i = 0; i < walk->fold_count; i++) {
        if (act_is_same(walk->tree->folds[i].action, action)) {
            return &walk->tree->folds[i];
        }
    }
    return NULL;
}

static bool is_crowd(act list) {
    return act_inspect(list).children > TREE_CROWD;
}

static void add_row(struct walk *walk, struct tree_row row) {
    struct tree *tree = walk->tree;
    int number = tree->count++;
    if (number >= tree->first && number < tree->first + TREE_WINDOW) {
        tree->window[number - tree->first] = row;
    }
    if (number <= tree->selected_number) {
        walk->at_selected_number = row;
    }
    if (act_is_same(row.action, tree->selected.action)) {
        tree->selected = row;
        tree->selected_number = number;
        walk->has_met_selected = true;
    }
}

static void visit(struct walk *walk, act action, int depth, bool is_in_crowd) {
    act child = act_first_child(action);
    struct tree_row row = {action, depth, .has_children = !act_is_null(child)};
    if (row.has_children) {
        const struct tree_fold *fold = find_fold(walk, action);
        bool starts_folded = is_in_crowd || (depth > 0 && is_crowd(action));
        row.is_folded = fold ? fold->is_folded : starts_folded;
    }
    add_row(walk, row);
    if (row.has_children && !row.is_folded) {
        bool holds_crowd = is_crowd(action);
        for (; !act_is_null(child); child = act_next_sibling(child)) {
            visit(walk, child, depth + 1, holds_crowd);
        }
    }
}

void tree_walk(struct tree *tree, act root, int first) {
    struct walk walk = {tree, .fold_count = tree->next_fold};
    if (walk.fold_count > TREE_FOLDS) {
        walk.fold_count = TREE_FOLDS;
    }
    tree->count = 0;
    tree->first = first;
    visit(&walk, root, 0, false);
    if (!walk.has_met_selected) {
        tree_select_number(tree, tree->selected_number);
        tree->selected = walk.at_selected_number;
    }
}

const struct tree_row *tree_row(const struct tree *tree, int number) {
    bool is_kept = number >= tree->first && number < tree->first + TREE_WINDOW;
    return is_kept && number < tree->count ? &tree->window[number - tree->first] : NULL;
}

void tree_select_number(struct tree *tree, int number) {
    number = number < tree->count ? number : tree->count - 1;
    tree->selected_number = number > 0 ? number : 0;
    tree->selected = (struct tree_row){0};
}

void tree_select_action(struct tree *tree, act action) {
    tree->selected = (struct tree_row){.action = action};
}

void tree_fold(struct tree *tree, act action, bool is_folded) {
    for (int i = 0; i < TREE_FOLDS; i++) {
        if (act_is_same(tree->folds[i].action, action)) {
            tree->folds[i].is_folded = is_folded;
            return;
        }
    }
    tree->folds[tree->next_fold++ % TREE_FOLDS] = (struct tree_fold){action, is_folded};
}
