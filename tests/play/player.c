/* The player's hands, and a check that the screen has come to rest. */
#include "player.h"

#include "game/tray/tray.h"

#include <math.h>

#define NEAR 0.001f

struct game *player_start(struct options options) {
    struct problem problem;
    options.window.headless = true;
    options.window.quit_after = 1e9;
    struct game *game = game_create(&options, &problem);
    if (!game) {
        fail_msg("%s", problem.text);
    }
    return game;
}

struct game *player_start_level(int number) {
    struct game *game = player_start((struct options){.level_number = number});
    player_wait(game, 3);
    return game;
}

void player_finish(struct game *game) {
    struct problem problem;
    assert_int_equal(game->mistakes, 0);
    if (!game_destroy(game, &problem)) {
        fail_msg("%s", problem.text);
    }
}

bool player_frame(struct game *game) {
    double seconds;
    if (!window_begin_frame(game->window)) {
        return false;
    }
    while (window_next_step(game->window, &seconds)) {
        game_update(game, seconds);
    }
    window_end_frame(game->window);
    return true;
}

void player_wait(struct game *game, double seconds) {
    double until = act_now(game->world) + seconds;
    while (act_now(game->world) < until - 1e-6) {
        assert_true(player_frame(game));
    }
}

static void send_event(struct game *game, SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    assert_true(player_frame(game));
}

void player_press_with(struct game *game, SDL_Keycode key, Uint16 modifiers) {
    SDL_Keysym symbol = {.sym = key, .mod = modifiers};
    send_event(game, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = symbol}});
}

void player_press(struct game *game, SDL_Keycode key) {
    player_press_with(game, key, KMOD_NONE);
}

void player_type(struct game *game, const char *letters) {
    for (; *letters != '\0'; letters++) {
        player_press(game, *letters);
    }
}

void player_move(struct game *game, struct point to) {
    send_event(game,
               (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = (int)to.x, .y = (int)to.y}});
}

void player_button(struct game *game, Uint8 button, bool down, struct point at) {
    send_event(game, (SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                            .button = button,
                                            .state = down ? SDL_PRESSED : SDL_RELEASED,
                                            .x = (int)at.x,
                                            .y = (int)at.y}});
}

void player_click(struct game *game, struct point at) {
    player_button(game, SDL_BUTTON_LEFT, true, at);
    player_button(game, SDL_BUTTON_LEFT, false, at);
}

void player_tap(struct game *game, struct point at) {
    for (int is_down = 1; is_down >= 0; is_down--) {
        SDL_Event event = {.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                      .which = SDL_TOUCH_MOUSEID,
                                      .button = SDL_BUTTON_LEFT,
                                      .state = is_down ? SDL_PRESSED : SDL_RELEASED,
                                      .x = (int)at.x,
                                      .y = (int)at.y}};
        assert_int_equal(SDL_PushEvent(&event), 1);
        player_frame(game);
    }
}

void player_drag(struct game *game, struct point from, struct point to) {
    player_button(game, SDL_BUTTON_LEFT, true, from);
    player_move(game, (struct point){(from.x + to.x) / 2, (from.y + to.y) / 2});
    player_move(game, to);
    player_button(game, SDL_BUTTON_LEFT, false, to);
}

void player_lay(struct game *game, const struct plan *plan) {
    struct tray *tray = &game->table.tray;
    editor_replace(&tray->editor, plan);
    assert_true(plan_equals(&tray->editor.plan, plan));
    tray_arrange(tray);
    tray_select(tray, (struct slot){0, -1});
    profile_note_plan(&game->profile, game->table.stage->number, plan);
}

struct point card_center(const struct game *game, int lane, int index) {
    const struct tray *tray = &game->table.tray;
    return rect_center(tray_card_rect(tray, tray_box(tray, (struct slot){lane, index})));
}

struct point palette_center(const struct game *game, int button) {
    return rect_center(game->table.tray.palette.buttons[button].rect);
}

struct point menu_center(struct game *game, enum choice choice) {
    return rect_center(menu_find(&game->table.sidebar.menus[game->state], choice)->rect);
}

struct card_look look_of(struct game *game, int index) {
    const struct card_sprite *sprite = tray_sprite_at(&game->table.tray, (struct slot){0, index});
    act effects = game->ui.effects;
    game->ui.effects = (act){0}; /* with no list to move on, each glow is at its target */
    struct card_look look = sprite_look(&game->table.tray, sprite);
    game->ui.effects = effects;
    return look;
}

void assert_lane(const struct game *game, int lane, const char *cards) {
    char text[LANE_TEXT_SIZE];
    lane_write(&game->table.tray.editor.plan.lanes[lane], text);
    assert_string_equal(text, cards);
}

bool is_interrupted(const struct game *game) {
    return act_inspect(game->state_action).status == ACT_STATUS_HELD;
}

#define assert_near(value, wanted) assert_true(fabsf((float)(value) - (float)(wanted)) < NEAR)

static void assert_panels_settled(const struct game *game) {
    for (enum state state = STATE_IDLE; state < STATE_COUNT; state++) {
        const struct menu *menu = &game->table.sidebar.menus[state];
        for (int i = 0; i < menu->count; i++) {
            assert_near(menu->buttons[i].offset.x, state == game->state ? 0 : MENU_HIDDEN_X);
            assert_near(menu->buttons[i].press, 0);
        }
    }
    assert_int_equal(game->table.sidebar.state, game->state);
    assert_near(game->table.result.shown, game->state == STATE_SOLVED);
    assert_near(game->table.tray.editable, game->state == STATE_IDLE);
    assert_near(game->table.chrome, 1);
    assert_near(game->table.logo.docked, 1);
    assert_near(game->table.logo.alpha, 1);
    assert_near(game->overlays.listing.modal.shown, 0);
    assert_near(game->overlays.quit.shown, 0);
    assert_near(game->overlays.pause.shown, 0);
    assert_near(game->overlays.levels.modal.shown, 0);
    assert_near(game->overlays.settings.modal.shown, 0);
    assert_near(game->overlays.ending.modal.shown, 0);
}

static void assert_tray_settled(struct game *game) {
    struct tray *tray = &game->table.tray;
    int sprites = 0;
    for (int i = 0; i < CARD_ID_LIMIT; i++) {
        sprites += tray->sprites[i].alpha > 0;
    }
    assert_int_equal(sprites, plan_card_count(&tray->editor.plan));
    assert_null(tray->carried);
    assert_near(tray->shake, 0);
    assert_near(tray->area.height, game->table.layout.tray.height);
    for (struct slot slot = {0, 0}; slot.lane < PLAN_LANES; slot.lane++) {
        for (slot.index = 0; slot.index < tray->editor.plan.lanes[slot.lane].count; slot.index++) {
            const struct card_sprite *sprite = tray_sprite_at(tray, slot);
            const struct card *card = plan_card(&tray->editor.plan, slot);
            assert_non_null(sprite);
            assert_int_equal(sprite->card.kind, card->kind);
            assert_near(sprite->box.x, tray_box(tray, slot).x);
            assert_near(sprite->box.y, tray_box(tray, slot).y);
            assert_near(sprite->box.width, tray_box(tray, slot).width);
            assert_near(sprite->box.height, tray_box(tray, slot).height);
            assert_near(sprite->alpha, 1);
        }
    }
}

static void assert_board_at_rest(const struct stage *stage) {
    const struct run *run = stage->run;
    assert_false(run_is_under_way(run) || run->outcome.kind != OUTCOME_NONE);
    assert_near(stage->replay.cut, 0);
    for (int lane = 0; lane < stage->level.robot_count; lane++) {
        assert_near(run->robots[lane]->thing.at.x, run->shift->homes[lane].x);
        assert_near(run->robots[lane]->thing.at.y, run->shift->homes[lane].y);
        assert_near(stage->bodies[lane].hop, 0);
        assert_near(stage->bodies[lane].lean, 0);
        assert_near(stage->bodies[lane].squash, 0);
    }
    for (struct place place = {0, 0}; place.y < run->shift->height; place.y++) {
        for (place.x = 0; place.x < run->shift->width; place.x++) {
            if (shift_tile(run->shift, place).kind == TILE_CRATE) {
                assert_int_equal(run_thing_at(run, place)->hazard, HAZARD_CRATE);
            }
        }
    }
}

void assert_settled(struct game *game) {
    const struct stage *stage = game->table.stage;
    assert_false(is_interrupted(game));
    assert_panels_settled(game);
    assert_tray_settled(game);
    assert_near(stage->shown, 1);
    assert_near(game->table.stages[stage == game->table.stages].shown, 0);
    assert_near(stage->slide, 0);
    assert_near(stage->sparks.shake.x, 0);
    assert_near(stage->sparks.shake.y, 0);
    assert_null(act_first_object(stage->sparks.list));
    if (game->state == STATE_IDLE && !stage->replay.is_held) {
        assert_board_at_rest(stage);
    }
}
