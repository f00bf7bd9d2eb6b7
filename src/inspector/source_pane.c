/* The file that built the selected action, with the lines of the running actions lit. */
#include "code.h"
#include "playhead.h"
#include "state.h"

#include <string.h>

#define GUTTER_COLUMNS 5

enum {
    MOST_VISITS = 200, /* the first of a crowd light the same lines as the rest */
    MOST_LINES = 128   /* in view */
};

typedef struct pen {
    act_inspector *self;
    act_rect area;
    float column_width;
} pen;

static void draw_piece(const code_piece *piece, void *user) {
    const pen *at = user;
    act_point place = {at->area.x + (float)piece->column * at->column_width,
                       at->area.y + ((float)piece->row + 0.5f) * LINE_HEIGHT};
    if (piece->text[0] != ' ' || piece->text[1]) {
        at->self->host.text(at->self->host.user, piece->text, place, ACT_FONT_CODE, piece->color);
    }
}

static float column_width(const act_inspector *self) {
    return self->host.measure(self->host.user, "MMMMMMMMMM", ACT_FONT_CODE) / 10;
}

float act__draw_code(act_inspector *self, const char *text, bool *in_comment, act_rect area) {
    char line[1024];
    size_t length = 0;
    for (; *text && *text != '\n' && *text != '\r' && length < sizeof line - 5; text++) {
        size_t width = *text == '\t' ? 4 : 1;
        memset(line + length, *text == '\t' ? ' ' : *text, width);
        length += width;
    }
    line[length] = '\0';
    pen at = {self, area, column_width(self)};
    int columns = (int)within(area.width / at.column_width, 16, sizeof line);
    return LINE_HEIGHT * (float)act__lay_out_code(line, columns, in_comment,
                                                  area.height > 0 ? draw_piece : NULL, &at);
}

/* Lists stay dark: they are built by calls that span lines, whose numbers cannot be trusted. */
static void light(const act_inspector *self, act action, bool *is_lit, int *visits_left) {
    act_info info = act__inspect_at_playhead(action);
    int shown = info.line - 1 - (int)self->source.top;
    if (info.status == ACT_STATUS_RUNNING && info.kind > ACT_KIND_REPEAT && info.file &&
        strcmp(info.file, self->source_site.file) == 0 && shown >= 0 && shown < MOST_LINES) {
        is_lit[shown] = true;
    }
    for (act child = act_first_child(action); !act_is_null(child) && --*visits_left > 0;
         child = act_next_sibling(child)) {
        light(self, child, is_lit, visits_left);
    }
}

/* Counts the lines, and returns the first that shows. */
static const char *find_top(pane *source, const char *text, bool *in_comment) {
    const char *top = "";
    int count = 0;
    for (const char *line = text; line; count++) {
        top = count == (int)source->top ? line : top;
        line = strchr(line, '\n');
        line = line ? line + 1 : NULL;
    }
    source->count = count + count / 16 + 4; /* with room for those that wrap */
    for (const char *at = text; *top && (at = strstr(at, *in_comment ? "*/" : "/*")) && at < top;) {
        *in_comment = !*in_comment;
        at += 2;
    }
    return top;
}

static void draw_lines(act_inspector *self, const char *text, act_rect area) {
    pane *source = &self->source;
    source->count =
        source->count > self->source_site.line ? source->count : 2 * self->source_site.line;
    act_rect place = act__begin_pane(self, source, area, NULL);
    bool in_comment = false;
    const char *line = find_top(source, text, &in_comment);

    bool is_lit[MOST_LINES] = {0};
    light(self, self->selected.action, is_lit, &(int){MOST_VISITS});
    for (int i = 0; i < self->list.count && i < MOST_FINDINGS; i++) {
        light(self, self->rows[i].action, is_lit, &(int){0});
    }
    for (int i = 0; *line && i < MOST_LINES && place.y < area.y + area.height; i++) {
        int number = (int)source->top + i + 1;
        act_rect code = place;
        act_rect gutter = act__cut_down(&code, GUTTER_COLUMNS * column_width(self));
        act_rect whole = place;
        whole.height =
            act__draw_code(self, line, &(bool){in_comment}, (act_rect){.width = code.width});
        bool is_selected = number == self->source_site.line;
        if (is_selected || is_lit[i]) {
            act__fill(self, whole, 4,
                      FADED(is_lit[i] ? INK_ACCENT : INK_SOFT, is_selected ? 0x3c : 0x20));
            act__fill(self, (act_rect){whole.x, whole.y, 3, whole.height}, 0,
                      is_lit[i] ? INK_ACCENT : INK_SOFT);
        }
        char digits[16];
        act__say(WRITER(digits), "%4d", number);
        act__label(self, &gutter, digits, ACT_FONT_CODE,
                   is_selected ? INK_TEXT : FADED(INK_FAINT, 0xb0));
        place.y += act__draw_code(self, line, &in_comment, code);
        line += strcspn(line, "\n");
        line += *line != '\0';
    }
    act__end_pane(self, source);
}

void act__draw_source(act_inspector *self, site at, act_rect area) {
    act__fill(self, area, GAP, INK_WELL);
    act_rect caption = act__inset(act__cut_across(&area, LINE_HEIGHT + GAP), GAP, 0);
    act__cut_across(&area, -GAP / 2);
    if (!at.file) {
        act__label(self, &caption,
                   self->past.has_lines ? "Choose a row to see the code that built it."
                                        : "Define ACT_RECORD_SOURCE to see lines, and to tune.",
                   ACT_FONT_PLAIN, INK_FAINT);
        return;
    }
    if (at.file != self->source_site.file || at.line != self->source_site.line ||
        area.height != self->source.rect.height) {
        self->source_site = at;
        self->source.top = (float)(at.line - 1 - (int)(0.25f * area.height / LINE_HEIGHT));
    }
    char place[256];
    bool is_relative = at.file[0] != '/' && !strchr(at.file, ':');
    act__say(WRITER(place), "%s:%d",
             is_relative ? at.file + strspn(at.file, "./") : act__base_name(at.file), at.line);
    act__label(self, &caption, place, ACT_FONT_BOLD, INK_SOFT);
    const char *text = act__source_of(&self->sources, at.file);
    if (*text) {
        draw_lines(self, text, area);
    } else if (at.call) {
        self->host.clip(self->host.user, &area);
        act__draw_code(self, at.call, &(bool){false}, act__inset(area, GAP, 0));
        self->host.clip(self->host.user, NULL);
    }
}
