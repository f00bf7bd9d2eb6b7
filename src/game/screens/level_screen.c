/* The level screen's script, its layout and its look. */
#include "game/screens/screens.h"

#include "ui/presses.h"

#define PANEL_SIZE ((struct point){1096, 860})
#define LEAST_CARD_WIDTH 200.0f
#define LINE_HEIGHT 20.0f
#define CARD_RISE 16.0f
#define STAR_SIZE 14.0f

/* The menu is a page of cards, then a tab for each chapter, then the cross. A card's choice is its
 * level's number, and a tab's is FIRST_CHAPTER plus its index. */
enum {
    PAGE_SIZE = 12,
    FIRST_TAB = PAGE_SIZE,
    CROSS = FIRST_TAB + CHAPTER_COUNT,
    FIRST_CHAPTER = LEVEL_COUNT + 1
};

static const struct hint HINTS[] = {
    {"Arrows", "D-pad", "choose"},
    {"Enter", "A", "select"},
    {"PgUp PgDn", "LB RB", "chapter"},
    {"Esc", "B", "back"},
    {0},
};

static void show_chapter(struct level_screen *screen, int chapter) {
    struct menu *menu = &screen->modal.menu;
    screen->chapter = chapter;
    for (int i = 0; i < PAGE_SIZE; i++) {
        menu->buttons[i].choice = CHAPTERS[chapter].first + i;
        menu->buttons[i].hidden = menu->buttons[i].choice > CHAPTERS[chapter].last;
    }
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        menu->buttons[FIRST_TAB + i].primary = i == chapter;
    }
    menu->focus = menu->buttons[menu->focus].hidden ? 0 : menu->focus;
}

static act chapter_key(struct level_screen *screen, int key, int pad_button, int pages) {
    int chapter = (screen->chapter + pages + CHAPTER_COUNT) % CHAPTER_COUNT;
    return act_set_result(ui_wait_key(screen->modal.ui, key, pad_button), FIRST_CHAPTER + chapter);
}

static act next_choice(struct level_screen *screen) {
    return act_race(modal_choice(&screen->modal),
                    chapter_key(screen, KEY_PAGE_UP, PAD_LEFT_SHOULDER, -1),
                    chapter_key(screen, KEY_PAGE_DOWN, PAD_RIGHT_SHOULDER, 1));
}

static void pick_level(act self, void *user) {
    struct level_screen *screen = user;
    struct ui *ui = screen->modal.ui;
    ACT_SCRIPT(self) {
        modal_open(&screen->modal, self);
        ui_animate(ui, opening_forwards(screen->deal));
        ACT_AWAIT(self, next_choice(screen));
        while (act_awaited(self) >= FIRST_CHAPTER) {
            show_chapter(screen, act_awaited(self) - FIRST_CHAPTER);
            act_seek(screen->deal, 0);
            ui_animate(ui, opening_forwards(screen->deal));
            ACT_AWAIT(self, next_choice(screen));
        }
        act_set_result(self, act_awaited(self));
        ui_animate(ui, opening_backwards(screen->deal));
        modal_close(&screen->modal);
    }
}

act level_screen_ask(struct level_screen *screen, int present) {
    int chapter = level_chapter(present);
    screen->present = present;
    screen->modal.menu.focus = present > 0 ? present - CHAPTERS[chapter].first : 0;
    show_chapter(screen, chapter);
    return act_name(act_script(screen->modal.ui->world, pick_level, screen), "pick a level");
}

static act cards_rise(act_world *world, struct button *cards) {
    act rises[PAGE_SIZE];
    for (int i = 0; i < PAGE_SIZE; i++) {
        cards[i] = (struct button){.label = "a level", .offset.y = CARD_RISE, .faded = 1};
        act rise = act_tween_to(world, &cards[i].offset.y, 0, SECONDS_FADE);
        act fade = act_fade(world, &cards[i].faded, 0, SECONDS_FADE);
        rises[i] =
            act_parallel(act_ease(rise, ACT_EASE_OUT_QUAD), act_ease(fade, ACT_EASE_OUT_QUAD));
    }
    return act_stagger_n(world, rises, PAGE_SIZE, SECONDS_STAGGER / 3);
}

static void lay_out(void *user) {
    struct level_screen *screen = user;
    struct modal *modal = &screen->modal;
    struct button *buttons = modal->menu.buttons;
    struct rect inside = modal->body;
    buttons[CROSS].rect = rect_around(rect_center(rect_cut_right(&modal->title_row, TARGET_SIZE)),
                                      TARGET_SIZE, TARGET_SIZE);
    buttons_arrange(buttons + FIRST_TAB, CHAPTER_COUNT, CHAPTER_COUNT,
                    rect_cut_bottom(&inside, TARGET_SIZE));
    rect_cut_bottom(&inside, ui_is_narrow(modal->ui) ? GAP : 2 * GAP);

    /* The cards fill the page, in as many columns as fit and come out even. */
    int count = CHAPTERS[screen->chapter].last - CHAPTERS[screen->chapter].first + 1;
    int columns =
        ui_is_short(modal->ui) ? count / 2 : (int)clamp(inside.width / LEAST_CARD_WIDTH, 2, 4);
    while (columns > 2 && count % columns != 0) {
        columns--;
    }
    buttons_arrange(buttons, PAGE_SIZE, columns, inside);
}

static void draw_map_tile(const struct grid *grid, struct tile tile, struct point at) {
    if (tile.kind != TILE_WALL) {
        grid_fill(grid, rect_around(at, 1, 1), COLOR_WELL);
    }
    if (tile.kind == TILE_PAD) {
        grid_sprite(grid, SPRITE_BADGE + tile.group, at, 0.7f, COLOR_LANES[tile.group]);
    } else if (tile.kind == TILE_CRATE) {
        grid_sprite(grid, SPRITE_CRATE, at, 1, COLOR_WHITE);
    } else if (tile.kind == TILE_BEAM || tile.kind == TILE_BLINKING_BEAM) {
        grid_sprite(grid, tile.upright ? SPRITE_BEAM_UPRIGHT : SPRITE_BEAM_LEVEL, at, 1,
                    COLOR_WHITE);
    } else if (tile.kind == TILE_DOOR || tile.kind == TILE_PLATE) {
        grid_sprite(grid, tile.kind == TILE_DOOR ? SPRITE_DOOR : SPRITE_PLATE_TOP, at, 1,
                    COLOR_CIRCUITS[tile.group]);
    }
}

/* A room in miniature, with only what tells one level from another. */
static void draw_map(const struct ui *ui, const struct shift *shift, struct rect area) {
    struct rect tiles = {-0.5f, -0.5f, (float)shift->width, (float)shift->height};
    struct grid grid = grid_fit(ui, tiles, area);
    draw_rect(ui->canvas, grid_rect(&grid, rect_inset(tiles, 0.33f)), 6, COLOR_EDGE);
    for (struct place place = {0, 0}; place.y < shift->height; place.y++) {
        for (place.x = 0; place.x < shift->width; place.x++) {
            draw_map_tile(&grid, shift_tile(shift, place), point_of(place));
        }
    }
    for (int lane = 0; lane < shift->robot_count; lane++) {
        grid_sprite(&grid, SPRITE_ROBOT + lane, point_of(shift->homes[lane]), 1.3f, COLOR_WHITE);
    }
    for (int drone = 0; drone < shift->drone_count; drone++) {
        grid_sprite(&grid, SPRITE_DRONE, point_of(shift_drone_place(shift, drone, 0)), 1.1f,
                    COLOR_WHITE);
    }
}

/* In gold if it makes par. */
static void draw_best(struct canvas *canvas, struct rect *row, int best, int par,
                      const char *unit) {
    struct phrase count = phrase_count(best, unit);
    struct text_style style = text_regular(TEXT_TINY, best <= par ? COLOR_GOLD : COLOR_SOFT);
    if (best > 0 && text_width(canvas, count.text, style) <= row->width) {
        rect_cut_right(row, draw_text_in(canvas, count.text, *row, text_right(style)) + GAP);
    }
}

static void draw_card(const struct level_screen *screen, const struct button *button) {
    const struct ui *ui = screen->modal.ui;
    int number = button->choice;
    const struct level *level = &screen->levels[number - 1];
    int beats = screen->save->records[number].best_beats;
    struct rect face = rect_inset(button_draw_body(ui, button), GAP);
    xray_object(ui, button_rect(ui, button), "", &screen->modal.menu, 1); /* as in menu_draw */

    struct rect row = rect_cut_bottom(&face, LINE_HEIGHT - GAP / 2);
    struct rect stars = rect_cut_left(&row, MAX_STARS * STAR_SIZE);
    stars_draw(ui, rect_center(stars), STAR_SIZE, stars_for(beats, level->par));
    draw_best(ui->canvas, &row, beats, level->par, "beat");
    draw_best(ui->canvas, &row, screen->save->records[number].best_cards, level->card_par, "card");

    struct phrase title = phrase_of("%d  %s", number, level->title);
    struct color ink = number == screen->present ? COLOR_ACCENT : COLOR_TEXT;
    draw_text_in(ui->canvas, title.text, rect_cut_bottom(&face, LINE_HEIGHT),
                 text_bold(ui_is_short(ui) ? TEXT_TINY : TEXT_SMALL, ink));
    draw_map(ui, &level->shifts[0], face);
}

struct phrase levels_tally(const struct level *levels, const struct save *save) {
    int solved = 0;
    int stars = 0;
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        solved += save->records[number].best_beats > 0;
        stars += stars_for(save->records[number].best_beats, levels[number - 1].par);
    }
    return phrase_of("%d of %d solved, %d of %d stars", solved, LEVEL_COUNT, stars,
                     MAX_STARS * LEVEL_COUNT);
}

static void draw(const void *user) {
    const struct level_screen *screen = user;
    const struct ui *ui = screen->modal.ui;
    const struct menu *menu = &screen->modal.menu;
    struct rect row = rect_moved(screen->modal.title_row, -1.5f * GAP, 0);
    struct text_style style = text_regular(ui_is_narrow(ui) ? TEXT_TINY : TEXT_SMALL, COLOR_MUTED);
    draw_text_in(ui->canvas, levels_tally(screen->levels, screen->save).text, row,
                 text_right(style));
    for (int i = FIRST_TAB; i < menu->count; i++) {
        button_draw(ui, &menu->buttons[i]);
    }
    for (int i = 0; i < PAGE_SIZE && !menu->buttons[i].hidden; i++) {
        draw_push(ui->canvas, 0, 0, 1 - menu->buttons[i].faded);
        draw_card(screen, &menu->buttons[i]);
        draw_pop(ui->canvas);
    }
}

void level_screen_init(struct level_screen *screen, struct ui *ui, const struct level *levels,
                       const struct save *save) {
    struct menu *menu = &screen->modal.menu;
    *screen = (struct level_screen){.levels = levels, .save = save};
    modal_init(&screen->modal, ui, "Levels", PANEL_SIZE);
    screen->modal.dimming = 1;
    screen->modal.lay_out = lay_out;
    screen->modal.draw = draw;
    screen->modal.screen = screen;
    menu->hints = HINTS;
    menu->count = PAGE_SIZE;
    screen->deal = act_name(act_timeline(cards_rise(ui->world, menu->buttons)), "the cards rise");
    for (int i = 0; i < CHAPTER_COUNT; i++) {
        menu_add(menu,
                 (struct button){CHAPTERS[i].title, .choice = FIRST_CHAPTER + i, .compact = true});
    }
    menu_add(menu, (struct button){.icon = ICON_CROSS, .choice = MODAL_BACK});
}
