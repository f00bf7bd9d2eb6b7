/* Plays a plan through the real library, with act_skip in place of a clock. */
#include "game/rules/check.h"

#include "game/rules/run.h"

struct outcome check_plan(const struct level *level, const struct plan *plan) {
    act_world *world = act_world_create(NULL);
    if (!world) {
        return (struct outcome){.kind = OUTCOME_NONE};
    }
    struct run run;
    run_open(&run, level, act_root(world), NULL, NULL);
    act_push(act_root(world), run_play(&run, plan), 0);
    act_skip(run.action);
    act_world_destroy(world);
    return run.outcome;
}

static bool check_solution(const struct level *level, const struct outcome *outcome,
                           struct problem *problem) {
    if (outcome->kind == OUTCOME_SOLVED) {
        return outcome->beats <= level->par ||
               problem_set(problem, "the solution takes %d beats, which is over the par of %d",
                           outcome->beats, level->par);
    }
    if (outcome->kind == OUTCOME_NONE) {
        return problem_set(problem, "there is not enough memory to run the solution");
    }
    if (plan_card_count(&level->solution) == 0) {
        return problem_set(problem, "there is no solution; add a line like \"solution A: R R\"");
    }
    problem_set(problem, "the solution fails. %s. %s", outcome->headline, outcome->detail);
    if (outcome->kind == OUTCOME_CRASHED) {
        problem_set(problem, "%s See column %d, row %d.", problem->text, outcome->crash.at.x + 1,
                    outcome->crash.at.y + 1);
    }
    return false;
}

bool check_level_file(const char *path, FILE *report, FILE *errors) {
    struct level level;
    struct problem problem;
    if (!level_load(&level, path, &problem)) {
        fprintf(errors, "%s\n", problem.text);
        return false;
    }
    struct outcome outcome = check_plan(&level, &level.solution);
    if (!check_solution(&level, &outcome, &problem)) {
        fprintf(errors, "%s:%d: %s\n", path, level.solution_line, problem.text);
        return false;
    }
    fprintf(report, "%s: \"%s\" is solved in %d beats (par %d) with %d of %d cards\n", path,
            level.title, outcome.beats, level.par, plan_card_count(&level.solution),
            level.allowance.budget);
    return true;
}
