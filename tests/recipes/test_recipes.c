/* Each recipe does what its page says. */
#include "engine.h"

static int create_world(void **world) {
    *world = start_engine();
    return 0;
}

static int destroy_world(void **world) {
    act_world_destroy(*world);
    return 0;
}

static act play(act action) {
    act_push(act_root(action.world), action, LANE_STATE);
    return action;
}

/* ---- States and menus ---- */

static void playing_state(act self, void *user) {
    (void)user;
    ACT_SCRIPT(self) {
        ACT_AWAIT(self, act_name(act_wait(self.world, 60), "playing"));
    }
}

static void a_state_takes_its_animation_with_it(void **world) {
    struct title title = {.logo_scale = 1, .next = playing_state};
    show_title(act_root(*world), &title);
    act_update(*world, 1.5);
    assert_near(title.logo_scale, 1.1f);

    act_emit(*world, &title.start, 0);
    act_update(*world, 2);
    assert_near(title.logo_scale, 0);
    assert_int_equal(act_count(*world), 2);
    act next_state = act_first_child(act_root(*world));
    assert_string_equal(act_inspect(act_first_child(next_state)).name, "playing");
}

static void a_dialog_holds_the_state_until_it_has_faded(void **world) {
    struct app app = {.running = true};
    float x = 0;
    play(act_tween_to(*world, &x, 100, 1));
    act_update(*world, 0.25);
    open_quit_dialog(act_root(*world), &app);
    act_update(*world, 5);
    assert_near(app.dialog.alpha, 1);
    assert_near(x, 25);

    act_emit(*world, &app.dialog.answer, ANSWER_YES);
    act_update(*world, 0.45);
    assert_false(app.running);
    assert_near(app.dialog.alpha, 0);
    assert_near(x, 50);
}

static void an_unanswered_dialog_says_no(void **world) {
    struct app app = {.running = true};
    open_quit_dialog(act_root(*world), &app);
    act_update(*world, 0.1);
    act_emit(*world, &app.dialog.answer, ANSWER_YES); /* too early */
    act_update(*world, 10.2);
    assert_near(app.dialog.alpha, 0.5f);
    act_emit(*world, &app.dialog.answer, ANSWER_YES); /* too late */
    act_update(*world, 0.1);
    assert_true(app.running);
    assert_int_equal(act_count(*world), 0);
}

static void a_menu_closes_the_way_it_came(void **world) {
    const struct menu closed = {.item_x = {-200, -200, -200}};
    struct menu menu = closed;
    build_menu(act_root(*world), &menu);
    set_menu_open(act_root(*world), &menu, true);
    act_update(*world, 0.15);
    struct menu on_the_way = menu;
    assert_true(menu.item_x[0] > menu.item_x[2] && menu.item_x[2] > -200);

    act_update(*world, 0.1);
    set_menu_open(act_root(*world), &menu, false);
    act_update(*world, 0.1);
    assert_memory_equal(menu.item_x, on_the_way.item_x, sizeof menu.item_x);
    act_update(*world, 1);
    assert_memory_equal(menu.item_x, closed.item_x, sizeof menu.item_x);

    set_menu_open(act_root(*world), &menu, true);
    act_update(*world, 0.4);
    assert_true(menu.backdrop_alpha == 1 && menu.item_x[2] == 40);
}

static void the_last_hover_wins(void **world) {
    float scale = 1;
    hover_changed(act_root(*world), &scale, true);
    act_update(*world, 0.05);
    assert_true(scale > 1);
    hover_changed(act_root(*world), &scale, false);
    act_update(*world, 1);
    assert_near(scale, 1);
}

static void a_drawn_button_grows_while_it_is_hovered(void **world) {
    act root = act_root(*world);
    assert_true(button_scale(root, 7, false) == 1 && button_scale(root, 7, true) == 1);
    act_update(*world, 0.15);
    assert_true(button_scale(root, 7, true) == 1.1f && button_scale(root, 8, false) == 1);
}

static void text_is_typed_by_whole_characters_and_skipped_in_silence(void **world) {
    struct caption caption = {0};
    say(act_root(*world), &caption, "never seen");
    say(act_root(*world), &caption, "\xC3\x89h, toi!");
    act_update(*world, 0.01);
    assert_int_equal(caption.shown, 2);
    act_update(*world, 0.3);
    assert_int_equal(caption.shown, 4); /* it rests at the comma */
    act_skip(caption.typing);
    assert_int_equal(caption.shown, 9);
    assert_int_equal(engine.clicks, 3);
}

/* ---- Values ---- */

static void hits_add_up_and_leave_a_move_alone(void **world) {
    struct target target = {.degrees = 350, .tint = {9, 9, 9, 200}, .shown_score = 5000000000};
    play(act_tween_to(*world, &target.x, 100, 1));
    play(take_hit(*world, &target, 10, 123456789));
    act_update(*world, 0.05);
    assert_near(target.degrees, 355);
    play(take_hit(*world, &target, 10, 1));
    act_update(*world, 2);
    assert_true(target.shown_score == 5123456790 && target.x == 100 && target.degrees == 10);
    assert_memory_equal(target.tint, ((uint8_t[]){255, 0, 0, 200}), sizeof target.tint);
}

static void a_jolted_camera_arrives_exactly(void **world) {
    struct camera camera = {.rotation = {0, 0, 0, 1}, .field_of_view = 60};
    play(fly_to_the_gate(*world, &camera));
    act_update(*world, 1);
    assert_near(camera.field_of_view, 75);
    play(jolt(*world, &camera));
    act_update(*world, 0.5);
    assert_near(camera.rotation[1], 0.3827f); /* half of a quarter turn */
    act_update(*world, 1.5);
    assert_memory_equal(camera.position, ((float[]){10, 2, 6}), sizeof camera.position);
    assert_true(camera.field_of_view == 40);
}

static void music_fades_from_where_it_is_as_the_fade_starts(void **world) {
    play(fade_music(*world, 0.1f, 1));
    set_music_volume(0.7f);
    act_update(*world, 0.5);
    assert_near(music_volume(), 0.4f);
    act_update(*world, 1);
    assert_true(music_volume() == 0.1f);
}

/* ---- Decisions ---- */

static void a_cutscene_skips_to_its_choice_and_then_to_its_end(void **world) {
    struct scene scene = {.gold = 25};
    act cutscene = play(act_script(*world, toll_gate, &scene));
    act_update(*world, 0.5);
    act_skip(cutscene);
    act_skip(cutscene);
    act_update(*world, 60);
    assert_near(scene.hero_x, 300);
    assert_string_equal(scene.line, "Ten gold to pass.");

    act_emit(*world, &scene.choice, CHOICE_PAY);
    act_update(*world, 0.1);
    act_skip(cutscene);
    assert_true(scene.gold == 15 && scene.gate_y == -80 && scene.hero_x == 600);
    assert_true(act_is_finished(cutscene));
}

static void the_other_branch_keeps_the_gold(void **world) {
    struct scene scene = {.gold = 25};
    play(act_script(*world, toll_gate, &scene));
    act_update(*world, 3);
    act_emit(*world, &scene.choice, CHOICE_LEAVE);
    act_update(*world, 3);
    assert_string_equal(scene.line, "Then swim.");
    assert_true(scene.gold == 25 && scene.gate_y == 0 && scene.hero_x == 0);
}

static void a_cascade_goes_on_until_nothing_matches(void **world) {
    struct board board;
    deal(act_root(*world), &board);
    play(act_script(*world, cascade, &board));
    act_update(*world, 0.35);
    assert_int_equal(board.score, 30);
    assert_near(board.cells[1]->height, 2.25f);

    act_update(*world, 0.65);
    assert_int_equal(board.score, 30 + 60);
    assert_true(board.cells[0]->colour == 3 && board.cells[0]->height == 0);
    assert_int_equal(count_objects(board.pieces), CELL_COUNT);
    assert_int_equal(act_count(*world), 1);
}

static void a_cascade_outlives_a_piece_that_is_destroyed_as_it_falls(void **world) {
    struct board board;
    deal(act_root(*world), &board);
    play(act_script(*world, cascade, &board));
    act_update(*world, 0.35);
    act_object_destroy(*world, board.cells[10]);
    board.cells[10] = NULL;
    refill(&board);
    act_update(*world, 1);
    assert_int_equal(board.score, 30 + 60);
}

static void a_stunned_boss_carries_on_where_it_stopped(void **world) {
    struct boss boss = {.alpha = 1, .health = 100};
    boss.brain = play(act_script(*world, fight, &boss));
    boss.bullets = play(act_list(*world, false));
    act_update(*world, 1);
    stun(&boss, 2);
    hurt(&boss, 10);
    act_update(*world, 2.5);
    assert_near(boss.x, 75);
}

static void a_boss_changes_phase_even_while_stunned(void **world) {
    struct boss boss = {.alpha = 1, .health = 100};
    boss.brain = play(act_script(*world, fight, &boss));
    boss.bullets = play(act_list(*world, false));
    act_update(*world, 1);
    stun(&boss, 60);
    hurt(&boss, 50);
    act_update(*world, 0.75);
    assert_near(boss.x, 50);
    assert_int_equal(count_objects(boss.bullets), 3);

    hurt(&boss, 50);
    act_update(*world, 0.5);
    hurt(&boss, 50);
    assert_near(boss.alpha, 0.5f);
    act_update(*world, 0.5);
    assert_true(boss.alpha == 0 && act_is_finished(boss.brain));
    assert_int_equal(count_objects(boss.bullets), 0);
}

/* ---- Objects ---- */

static void an_enemy_that_is_killed_twice_dies_once(void **world) {
    act enemies = play(act_list(*world, false));
    struct enemy *near = spawn_enemy(enemies, 0);
    struct enemy *far = spawn_enemy(enemies, 500);
    act_update(*world, 1);
    blast(enemies, 40, 20);
    blast(enemies, 60, 20);
    act_update(*world, 0.15);
    assert_near(near->x, 50);
    assert_near(near->alpha, 0.5f);
    act_update(*world, 0.85);
    assert_true(act_first_object(enemies) == far && !act_next_object(far));
    assert_near(far->x, 600);
}

static void gems_arrive_though_their_array_grows_and_shrinks(void **world) {
    struct gems gems = {0};
    for (int i = 0; i < 100; i++) {
        struct gem *gem = add_gem(act_root(*world), &gems, (struct gem){.x = (float)i});
        play(act_serial(act_tween_to(*world, &gem->y, (float)i, 1),
                        act_tween_by(*world, &gem->y, 1000, 1)));
        act_update(*world, 0.015);
    }
    remove_gem(*world, &gems, &gems.items[99]);
    for (int i = 0; i < 30; i++) {
        remove_gem(*world, &gems, &gems.items[i]);
    }
    act_update(*world, 2);
    assert_int_equal(gems.count, 69);
    for (size_t i = 0; i < gems.count; i++) {
        assert_true(gems.items[i].x >= 30);
        assert_near(gems.items[i].y, gems.items[i].x + 1000);
    }
    assert_int_equal(count_objects(act_root(*world)), 1);
}

/* ---- Time ---- */

static void a_second_slow_motion_lasts_its_full_time(void **world) {
    float x = 0;
    act gameplay = play(act_list(*world, false));
    act_push(gameplay, act_tween_to(*world, &x, 100, 1), 0);
    slow_motion(gameplay, 1);
    act_update(*world, 0.9);
    slow_motion(gameplay, 1);
    act_update(*world, 1);
    assert_near(x, 47.5f);
    act_update(*world, 0.25);
    assert_near(x, 72.5f);
}

static void run_frames(act_world *world, struct history *history, int frames) {
    for (; frames > 0; frames--) {
        record(history, world);
        act_update(world, 0.01);
    }
}

static void a_rewound_bullet_lives_and_dies_again(void **world) {
    struct history history = {0};
    const struct boss boss = {.bullets = play(act_list(*world, false))};
    fire(&boss, 600, 0);
    const struct bullet *bullet = act_first_object(boss.bullets);
    run_frames(*world, &history, 110);
    assert_null(act_first_object(boss.bullets));
    fire(&boss, -1, 0);
    run_frames(*world, &history, 10);

    assert_true(go_back(&history, 70));
    assert_true(act_first_object(boss.bullets) == bullet && count_objects(boss.bullets) == 1);
    assert_near(bullet->x, 300);
    run_frames(*world, &history, HISTORY_FRAMES + 25);
    assert_null(act_first_object(boss.bullets));

    assert_false(go_back(&history, HISTORY_FRAMES + 1));
    while (go_back(&history, 1)) { /* it stops at the oldest */
    }
    assert_near(bullet->x, 450);
    forget_history(&history);
}

/* ---- When it goes wrong ---- */

static void each_action_is_drawn_on_a_line(void **world) {
    float x = 0;
    play(act_name(act_serial(act_tween_to(*world, &x, 1, 1), act_wait(*world, 1)), "entrance"));
    act_update(*world, 0.5);
    draw_actions(act_root(*world));
    assert_non_null(strstr(engine.screen[1], "entrance"));
    assert_non_null(strstr(engine.screen[2], "tween_to"));
    assert_non_null(strstr(engine.screen[3], "held"));
    assert_string_equal(engine.screen[4], "");
}

#define RECIPE(test) cmocka_unit_test_setup_teardown(test, create_world, destroy_world)

int main(void) {
    const struct CMUnitTest tests[] = {
        RECIPE(a_state_takes_its_animation_with_it),
        RECIPE(a_dialog_holds_the_state_until_it_has_faded),
        RECIPE(an_unanswered_dialog_says_no),
        RECIPE(a_menu_closes_the_way_it_came),
        RECIPE(the_last_hover_wins),
        RECIPE(a_drawn_button_grows_while_it_is_hovered),
        RECIPE(text_is_typed_by_whole_characters_and_skipped_in_silence),
        RECIPE(a_jolted_camera_arrives_exactly),
        RECIPE(hits_add_up_and_leave_a_move_alone),
        RECIPE(music_fades_from_where_it_is_as_the_fade_starts),
        RECIPE(a_cutscene_skips_to_its_choice_and_then_to_its_end),
        RECIPE(the_other_branch_keeps_the_gold),
        RECIPE(a_cascade_goes_on_until_nothing_matches),
        RECIPE(a_cascade_outlives_a_piece_that_is_destroyed_as_it_falls),
        RECIPE(a_stunned_boss_carries_on_where_it_stopped),
        RECIPE(a_boss_changes_phase_even_while_stunned),
        RECIPE(an_enemy_that_is_killed_twice_dies_once),
        RECIPE(gems_arrive_though_their_array_grows_and_shrinks),
        RECIPE(a_second_slow_motion_lasts_its_full_time),
        RECIPE(a_rewound_bullet_lives_and_dies_again),
        RECIPE(each_action_is_drawn_on_a_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
