/* The four faults of examples/faults.h: the panel must explain each in words, with few clicks. */
#include "screen.h"

#include "faults.h"

static struct scene scene;

static void mark_boxes(struct screen *screen) {
    for (int i = 0; i < BOXES; i++) {
        const struct box *box = box_of(&scene, i);
        act_rect place = {box->x, box->y, BOX_SIZE, BOX_SIZE};
        act_inspector_mark(screen->inspector, place, BOX_NAMES[i], box, sizeof *box);
    }
}

static struct screen *open_after(void **state, double seconds) {
    struct screen *screen = *state;
    scene = (struct scene){.bell = 0};
    start_scene(screen->world, &scene);
    screen->draw_game = mark_boxes;
    play(screen, seconds);
    press(screen, ACT_PRESS_TOGGLE);
    return screen;
}

static void a_tween_behind_a_forgotten_blocker(void **state) {
    struct screen *screen = open_after(state, 60);
    assert_shows(screen, "tween_to door.x 0 held by wait_event scene->key_found");
    click(screen, "held by");
    assert_shows(screen, "It cannot move until wait_event scene->key_found (faults.h:");
    assert_shows(screen, "blocks lane 0. (That one: waits for scene->key_found.)");
}

static void a_tween_that_is_being_taken_over(void **state) {
    struct screen *screen = open_after(state, 0.5);
    assert_shows(screen, "tween_to coin.x 1 taken over by tween_to coin.x");
    play(screen, 1);
    assert_shows(screen, "tween_to coin.x 1 taken over by ");
}

static void a_tween_that_was_taken_over_a_minute_ago(void **state) {
    struct screen *screen = open_after(state, 60);
    click(screen, "Last seconds");
    click(screen, "taken over by tween_to coin.x");
    assert_shows(screen, "started later on the same value");
    assert_shows(screen, "It ran from 0.00 s to 3.00 s.");
}

static void a_tween_that_was_taken_over_within_one_long_frame(void **state) {
    struct screen *screen = open_after(state, 0);
    act_update(screen->world, act_inspector_time(screen->inspector, 60));
    click(screen, "Last seconds");
    assert_shows(screen, "57 s ago tween_to coin.x 1 taken over by tween_to coin.x");
}

static void the_x_ray_never_hides_the_answer(void **state) {
    struct screen *screen = open_after(state, 60);
    point_at(screen, scene.lift.x + 9, scene.lift.y + 9);
    assert_shows(screen, "Nothing has moved it yet, so all actions are shown.");
    assert_shows(screen, "missed scene->bell");
    click(screen, "Last seconds");
    point_at(screen, scene.door.x + 9, scene.door.y + 9);
    assert_shows(screen, "not started tween_to door.x 0 held by wait_event scene->key_found");
    assert_shows(screen, "died with fade lantern.alpha");
}

static void an_event_sent_before_anybody_waited(void **state) {
    struct screen *screen = open_after(state, 60);
    assert_shows(screen, "script ride_lift 2 missed scene->bell: it came too early");
    click(screen, "missed");
    assert_shows(screen, "It was emitted at 0.50 s (faults.h:");
    click(screen, "Last seconds");
    assert_shows(screen, "emit scene->bell unheard: nothing was waiting for it");
}

static void a_script_that_died_with_a_forgotten_object(void **state) {
    struct screen *screen = open_after(state, 60);
    assert_shows(screen, "Last seconds ! ");
    click(screen, "Last seconds");
    assert_shows(screen, "script haunt 3 died with fade lantern.alpha");
    assert_shows(screen, "whose object was forgotten or destroyed");
    assert_shows(screen, "It ran from 0.00 s to 1.50 s.");
}

static void the_faults_outlast_a_crowd_that_fills_the_recording(void **state) {
    struct screen *screen = open_after(state, 4);
    for (int frame = 0; frame < 1800; frame++) {
        for (int i = 0; i < 10; i++) {
            act_push(act_root(screen->world), act_wait(screen->world, 0.01), 9);
        }
        act_update(screen->world, act_inspector_time(screen->inspector, 1.0 / 60));
    }
    play(screen, 1);
    assert_shows(screen, "missed scene->bell");
    click(screen, "Last seconds");
    assert_shows(screen, "Last seconds ! ");
    assert_shows(screen, "died with fade lantern.alpha");
    assert_shows(screen, "taken over by tween_to coin.x");
}

static void pointing_at_a_box_tells_its_story(void **state) {
    struct screen *screen = open_after(state, 60);
    point_at(screen, scene.door.x + 9, scene.door.y + 9);
    assert_shows(screen, "X-ray: door");
    assert_shows(screen, "held by wait_event scene->key_found");
    point_at(screen, scene.coin.x + 9, scene.coin.y + 9);
    assert_shows(screen, "X-ray: coin");
    assert_shows(screen, "taken over by tween_to coin.x");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_SCREEN(a_tween_behind_a_forgotten_blocker),
        ON_SCREEN(a_tween_that_is_being_taken_over),
        ON_SCREEN(a_tween_that_was_taken_over_a_minute_ago),
        ON_SCREEN(a_tween_that_was_taken_over_within_one_long_frame),
        ON_SCREEN(the_x_ray_never_hides_the_answer),
        ON_SCREEN(an_event_sent_before_anybody_waited),
        ON_SCREEN(a_script_that_died_with_a_forgotten_object),
        ON_SCREEN(the_faults_outlast_a_crowd_that_fills_the_recording),
        ON_SCREEN(pointing_at_a_box_tells_its_story),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
