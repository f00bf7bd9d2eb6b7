/* The file that built the selected action, with the lines of the running actions lit. */
#include "state.h"

#include <string.h>

#define GUTTER_COLUMNS 5

enum {
    MOST_VISITS = 200, /* the first of a crowd light the same lines as the rest */
    MOST_ROWS = 48,
    MOST_LINES = 128 /* in view */
};

static float column_width(const act_inspector *self) {
    return act__measure(self, "MMMMMMMMMM", ACT_FONT_CODE) / 10;
}

act_rect act__code_line(act_inspector *self, const char *text, bool *in_comment, act_rect area) {
    char line[1024];
    size_t length = 0;
    for (; *text && *text != '\n' && *text != '\r' && length < sizeof line - 5; text++) {
        size_t width = *text == '\t' ? 4 : 1;
        memset(line + length, *text == '\t' ? ' ' : *text, width);
        length += width;
    }
    line[length] = '\0';
    float column = column_width(self);
    int columns = (int)within(area.width / column, 16, sizeof line);
    code_piece piece = {line, columns, .in_comment = *in_comment};
    while (act__next_piece(&piece)) {
        act_point at = {area.x + (float)piece.column * column,
                        area.y + ((float)piece.row + 0.5f) * LINE_HEIGHT};
        if (self->pass == PASS_DRAW && rect_has(area, at) && strcmp(piece.text, " ") != 0) {
            self->host.text(self->host.user, piece.text, at, ACT_FONT_CODE, piece.color);
        }
    }
    *in_comment = piece.in_comment;
    return act__cut_across(&area, LINE_HEIGHT * (float)(piece.row + 1));
}

/* Lists stay dark: they are built by calls that span lines, whose numbers cannot be trusted. */
static void light_lines(const act_inspector *self, bool *is_lit) {
    act actions[MOST_VISITS + MOST_ROWS];
    size_t count = act__flatten(self->selected.action, actions, MOST_VISITS);
    for (int i = 0; i < self->list.count && i < MOST_ROWS; i++) {
        actions[count++] = self->rows[i].action;
    }
    for (size_t i = 0; i < count; i++) {
        act_info info = act__inspect_at_playhead(actions[i]);
        int shown = info.line - 1 - (int)self->source.top;
        if (info.status == ACT_STATUS_RUNNING && info.kind > ACT_KIND_REPEAT && info.file &&
            strcmp(info.file, self->source_site.file) == 0 && shown >= 0 && shown < MOST_LINES) {
            is_lit[shown] = true;
        }
    }
}

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return *line ? line + 1 : line;
}

static bool is_in_comment(const char *text, const char *place) {
    bool is_in = false;
    for (; (text = strstr(text, is_in ? "*/" : "/*")) && text < place; text += 2) {
        is_in = !is_in;
    }
    return is_in;
}

static void source_lines(act_inspector *self, const char *text, act_rect area) {
    pane *source = &self->source;
    int count = 0;
    for (const char *line = text; *line; line = next_line(line)) {
        count++;
    }
    source->count = count + count / 16 + 4; /* with room for those that wrap */
    source->top += (float)(3 * act__rows_asked(self, source, source->top <= 0));
    act_rect rest = act__begin_pane(self, source, area);
    rest.height = area.height + 2 * LINE_HEIGHT;
    const char *line = text;
    for (int i = 0; i < (int)source->top; i++) {
        line = next_line(line);
    }
    bool in_comment = is_in_comment(text, line);
    bool is_lit[MOST_LINES] = {0};
    light_lines(self, is_lit);
    for (int i = 0; *line && i < MOST_LINES && rest.height > 0; i++, line = next_line(line)) {
        int number = (int)source->top + i + 1;
        bool is_selected = number == self->source_site.line;
        act_rect code = rest;
        act_rect gutter = act__cut_down(&code, GUTTER_COLUMNS * column_width(self));
        gutter.height = LINE_HEIGHT;
        act__label(self, &gutter, act__phrase("%4d", number).text, ACT_FONT_CODE,
                   is_selected ? INK_TEXT : FADED(INK_FAINT, 0xb0));
        code = act__code_line(self, line, &in_comment, code);
        act_rect whole = act__cut_across(&rest, code.height);
        if (is_selected || is_lit[i]) {
            uint32_t ink = is_lit[i] ? INK_ACCENT : INK_SOFT;
            act__fill(self, whole, 4, FADED(ink, is_selected ? 0x34 : 0x20));
            act__fill(self, act__cut_down(&whole, 3), 0, ink);
        }
    }
    act__clip(self, NULL);
}

void act__source_pane(act_inspector *self, site at, act_rect area) {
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
    bool is_relative = at.file[0] != '/' && !strchr(at.file, ':');
    const char *path = is_relative ? at.file + strspn(at.file, "./") : act__base_name(at.file);
    act__label(self, &caption, act__phrase("%s:%d", path, at.line).text, ACT_FONT_BOLD, INK_SOFT);
    const char *text = act__source_of(&self->tunings.sources, at.file);
    if (*text) {
        source_lines(self, text, area);
    } else if (at.call) {
        act__code_line(self, at.call, &(bool){false}, act__inset(area, GAP, 0));
    }
}
