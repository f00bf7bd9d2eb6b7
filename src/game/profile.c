/* Writes the save after every change, and puts the settings into effect. */
#include "game/profile.h"

#include "game/run/preview.h"

static void write_save(struct profile *profile) {
    struct problem notice;
    if (!save_store_write(&profile->store, &profile->save, &notice)) {
        toast_show(profile->toaster, TOAST_WARNING, notice.text);
    }
}

static void apply_settings(struct profile *profile) {
    const struct settings *settings = &profile->save.settings;
    profile->ui->reduced_motion = settings->reduced_motion;
    sound_set_volume(profile->ui->sound, settings->volume);
}

void profile_open(struct profile *profile, const char *folder) {
    struct problem notice;
    if (!save_store_open(&profile->store, folder, &profile->save, &notice)) {
        toast_show(profile->toaster, TOAST_WARNING, notice.text);
    }
    apply_settings(profile);
    window_set_full_screen(profile->window, profile->save.settings.full_screen);
}

void profile_note_level(struct profile *profile, int number) {
    if (number > 0) {
        profile->save.current_level = number;
        write_save(profile);
    }
}

void profile_note_plan(struct profile *profile, int number, const struct plan *plan) {
    if (number > 0) {
        save_note_plan(&profile->save, number, plan);
        profile_note_level(profile, number);
    }
}

void profile_note_solved(struct profile *profile, int number, int beats, const struct plan *plan) {
    if (number > 0) {
        save_note_solved(&profile->save, number, beats, plan);
        write_save(profile);
    }
}

const struct plan *profile_plan_for(struct profile *profile, int number,
                                    const struct level *level) {
    struct save *save = &profile->save;
    save_store_refresh(&profile->store, save);
    const struct plan *plan = save_plan_for(save, number, level);
    /* An old save has a solution only if it is still laid out. Keep that before any edit. */
    if (save->records[number].best_beats > 0 && !save_solution(save, number, BEST_QUICKEST)) {
        struct outcome outcome = check_plan(level, plan);
        if (outcome.kind == OUTCOME_SOLVED) {
            save_keep_solution(save, number, outcome.beats, plan);
        }
    }
    return plan;
}

void profile_note_settings(struct profile *profile) {
    apply_settings(profile);
    write_save(profile);
}

void profile_toggle_full_screen(struct profile *profile) {
    profile->save.settings.full_screen = !window_is_full_screen(profile->window);
    window_set_full_screen(profile->window, profile->save.settings.full_screen);
    write_save(profile);
}
