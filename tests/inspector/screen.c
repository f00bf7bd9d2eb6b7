#include "screen.h"

#include <math.h>
#include <stdlib.h>

#define LETTER_WIDTH 7.0f

static void check_rect(void *user, act_rect rect, float radius, uint32_t color) {
    (void)user, (void)color;
    assert_true(isfinite(rect.x + rect.y + rect.width + rect.height) && radius >= 0);
}

static void check_line(void *user, act_point from, act_point to, uint32_t color) {
    (void)user, (void)color;
    assert_true(isfinite(from.x + from.y + to.x + to.y));
}

static void keep_text(void *user, const char *text, act_point at, act_font font, uint32_t color) {
    struct screen *screen = user;
    (void)font, (void)color;
    assert_true(screen->word_count < 4096);
    struct word *word = &screen->words[screen->word_count++];
    snprintf(word->text, sizeof word->text, "%s", text);
    word->at = at;
    size_t used = strlen(screen->all);
    snprintf(screen->all + used, sizeof screen->all - used, "%s ", text);
}

static float measure(void *user, const char *text, act_font font) {
    (void)user, (void)font;
    return LETTER_WIDTH * (float)strlen(text);
}

static void ignore_clip(void *user, const act_rect *rect) {
    (void)user, (void)rect;
}

static long load(void *user, const char *path, char *buffer, size_t size) {
    struct screen *screen = user;
    const char *text = strcmp(path, "tunings.txt") == 0 ? screen->file : screen->source;
    if (!text) {
        return act_inspector_load_file(user, path, buffer, size);
    }
    size_t length = 0;
    for (; length < size && text[length]; length++) {
        buffer[length] = text[length];
    }
    return (long)length;
}

static bool save(void *user, const char *path, const char *text) {
    struct screen *screen = user;
    assert_string_equal(path, "tunings.txt");
    return !screen->is_disk_full && snprintf(screen->file, sizeof screen->file, "%s", text) >= 0;
}

static void copy(void *user, const char *text) {
    struct screen *screen = user;
    snprintf(screen->clipboard, sizeof screen->clipboard, "%s", text);
}

static void warn(void *user, const char *text) {
    struct screen *screen = user;
    snprintf(screen->warning, sizeof screen->warning, "%s", text);
}

static void keep_mistake(const char *text, void *user) {
    struct screen *screen = user;
    snprintf(screen->mistake, sizeof screen->mistake, "%s", text);
}

int screen_open(void **state) {
    struct screen *screen = calloc(1, sizeof *screen);
    if (!screen) {
        return -1;
    }
    act_inspector_host host = {screen,      check_rect, check_line, keep_text, measure,
                               ignore_clip, load,       save,       copy,      .warn = warn};
    screen->world = act_world_create(&(act_config){.on_error = keep_mistake, .user = screen});
    screen->inspector = act_inspector_create(screen->world, &host);
    screen->panel = (act_rect){600, 0, 680, 720};
    *state = screen;
    return 0;
}

int screen_close(void **state) {
    struct screen *screen = *state;
    assert_string_equal(screen->mistake, "");
    act_inspector_destroy(screen->inspector);
    /* The test's own objects have gone by now. */
    act_world_destroy(screen->world);
    free(screen);
    return 0;
}

void look(struct screen *screen) {
    screen->word_count = 0;
    screen->all[0] = '\0';
    if (screen->draw_game) {
        screen->draw_game(screen);
    }
    if (act_inspector_is_open(screen->inspector)) {
        act_inspector_draw(screen->inspector, screen->panel);
    }
}

void play(struct screen *screen, double seconds) {
    for (long frame = lround(seconds * 60); frame > 0; frame--) {
        act_update(screen->world, act_inspector_time(screen->inspector, 1.0 / 60));
    }
    look(screen);
}

bool press(struct screen *screen, act_inspector_key key) {
    bool is_taken = act_inspector_press(screen->inspector, key);
    look(screen);
    return is_taken;
}

static bool down_and_up(struct screen *screen, act_pointer down, act_point at) {
    bool is_taken = act_inspector_point(screen->inspector, down, at);
    assert_int_equal(act_inspector_point(screen->inspector, ACT_POINTER_UP, at), is_taken);
    look(screen);
    return is_taken;
}

bool click_at(struct screen *screen, float x, float y) {
    return down_and_up(screen, ACT_POINTER_DOWN, (act_point){x, y});
}

bool tap_at(struct screen *screen, float x, float y) {
    return down_and_up(screen, ACT_POINTER_TOUCH, (act_point){x, y});
}

void point_at(struct screen *screen, float x, float y) {
    act_inspector_point(screen->inspector, ACT_POINTER_MOVE, (act_point){x, y});
    look(screen);
}

void drag(struct screen *screen, act_point from, act_point to) {
    assert_true(act_inspector_point(screen->inspector, ACT_POINTER_DOWN, from));
    point_at(screen, (from.x + to.x) / 2, (from.y + to.y) / 2);
    point_at(screen, to.x, to.y);
    assert_true(act_inspector_point(screen->inspector, ACT_POINTER_UP, to));
    look(screen);
}

act_point place_of(const struct screen *screen, const char *words) {
    for (int i = 0; i < screen->word_count; i++) {
        if (strncmp(screen->words[i].text, words, strlen(words)) == 0) {
            return screen->words[i].at;
        }
    }
    fail_msg("nothing begins with \"%s\" in: %s", words, screen->all);
    return (act_point){0, 0};
}

void click(struct screen *screen, const char *words) {
    act_point at = place_of(screen, words);
    assert_true(click_at(screen, at.x + 2, at.y));
}

bool shows(const struct screen *screen, const char *words) {
    return strstr(screen->all, words) != NULL;
}
