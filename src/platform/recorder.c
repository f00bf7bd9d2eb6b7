/* Writes what the player does as timed input, in the format that timed_input.c reads. */
#include "platform/window_state.h"

#include "platform/keys.h"

#include <errno.h>
#include <string.h>

bool recorder_open(struct recorder *recorder, const char *path) {
    *recorder = (struct recorder){.file = fopen(path, "w"), .path = path};
    if (!recorder->file) {
        SDL_SetError("%s: cannot record there: %s", path, strerror(errno));
        return false;
    }
    fprintf(recorder->file, "version %d\n", TIMED_INPUT_VERSION);
    return true;
}

/* Twelve digits place an event on the very tick at which it happened, in hours of play. */
static FILE *begin_line(struct recorder *recorder, double seconds) {
    fprintf(recorder->file, "%.12g ", seconds);
    return recorder->file;
}

static void write_mouse(FILE *file, const char *command, struct point at) {
    fprintf(file, "%s %g %g\n", command, (double)at.x, (double)at.y);
}

static void write_key(FILE *file, struct press press) {
    const char character[] = {(char)press.key, '\0'};
    const char *name = key_spelling(press.key);
    fprintf(file, "%s%s%s%s%s\n", key_is_on_gamepad(press.key) ? "pad " : "",
            press.modifiers & MODIFIER_CONTROL ? "ctrl+" : "",
            press.modifiers & MODIFIER_ALT ? "alt+" : "",
            press.modifiers & MODIFIER_SHIFT ? "shift+" : "", name ? name : character);
}

static const char *mouse_command(int key, bool is_touch) {
    switch (key) {
    case MOUSE_LEFT:
        return is_touch ? "fingerdown" : "mousedown";
    case MOUSE_LEFT_RELEASED:
        return is_touch ? "fingerup" : "mouseup";
    case MOUSE_RIGHT:
        return "rightclick";
    default:
        return NULL;
    }
}

void recorder_add_step(struct recorder *recorder, double seconds, const struct input *input,
                       SDL_Point window_size) {
    if (!recorder->file) {
        return;
    }
    if (window_size.x != recorder->window_size.x || window_size.y != recorder->window_size.y) {
        recorder->window_size = window_size;
        fprintf(begin_line(recorder, seconds), "resize %dx%d\n",
                SDL_clamp(window_size.x, WINDOW_MIN_WIDTH, WINDOW_MAX_SIDE),
                SDL_clamp(window_size.y, WINDOW_MIN_HEIGHT, WINDOW_MAX_SIDE));
    }
    const char *button = mouse_command(input->press.key, input->mouse.is_touch);
    if (input->mouse.moved && !button) {
        write_mouse(begin_line(recorder, seconds), "move", input->mouse.position);
    }
    if (input->wheel != 0) {
        fprintf(begin_line(recorder, seconds), "wheel %g\n", (double)input->wheel);
    }
    if (button) {
        write_mouse(begin_line(recorder, seconds), button, input->mouse.position);
    } else if (input->press.key != KEY_NONE) {
        write_key(begin_line(recorder, seconds), input->press);
    }
    fflush(recorder->file); /* a recording is most wanted after a crash */
}

bool recorder_close(struct recorder *recorder, double seconds) {
    if (!recorder->file) {
        return true;
    }
    fputs("quit\n", begin_line(recorder, seconds));
    bool has_failed = ferror(recorder->file) != 0;
    if (fclose(recorder->file) != 0 || has_failed) {
        SDL_SetError("%s: the recording could not be written in full", recorder->path);
        return false;
    }
    return true;
}
