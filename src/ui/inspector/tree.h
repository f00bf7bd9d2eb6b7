/* A list and all inside it as numbered rows, with folding and a selection. It only reads the
 * actions, and draws nothing. */
#ifndef UI_INSPECTOR_TREE_H
#define UI_INSPECTOR_TREE_H

#include "actionlist.h"

enum {
    TREE_WINDOW = 128, /* rows that are kept; the rest are only counted */
    TREE_FOLDS = 64,
    TREE_CROWD = 50, /* a list of more than this starts folded, and so does each of its children */
};

struct tree_row {
    act action;
    int depth;
    bool has_children;
    bool is_folded;
};

struct tree_fold {
    act action;
    bool is_folded;
};

struct tree {
    int count;
    int first; /* the number of window[0] */
    struct tree_row window[TREE_WINDOW];

    /* The selection follows its action as rows come and go. When that ends, it keeps its row. */
    int selected_number;
    struct tree_row selected;

    struct tree_fold folds[TREE_FOLDS]; /* the player's latest choices */
    int next_fold;
};

/* Reads the actions afresh, keeping the rows from number `first` on. */
void tree_walk(struct tree *tree, act root, int first);
/* NULL outside the window. */
const struct tree_row *tree_row(const struct tree *tree, int number);

/* These show at the next walk. */
void tree_select_number(struct tree *tree, int number);
void tree_select_action(struct tree *tree, act action);
void tree_fold(struct tree *tree, act action, bool is_folded);

#endif
