/* Any bytes as a link, and any text as the level inside a sound one, since no fuzzer would get past
 * the check by chance. A link that is accepted must read back the same after it has been written.
 */
#include "fuzz.h"

#include "game/rules/level.h"

static struct guest sender, guest, next;

static void try_link(const char *text) {
    struct problem problem;
    if (!guest_read_link(&guest, text, "assets", &problem)) {
        EXPECT(problem.text[0] != '\0');
        for (const char *letter = problem.text; *letter; letter++) {
            EXPECT((unsigned char)*letter >= ' ' || *letter == '\t');
        }
        return;
    }
    const struct plan *plan = &guest.level.starting_plan;
    EXPECT(plan_is_allowed(plan, &guest.level.allowance, &problem));
    const char *again = guest_link(&guest, 0, plan, &problem);
    if (again) {
        EXPECT(guest_read_link(&next, again, "assets", &problem));
        EXPECT(next.number == guest.number);
        EXPECT(plan_equals(&next.level.starting_plan, plan));
        EXPECT(guest.number > 0 || strcmp(next.text, guest.text) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    EXPECT(text != NULL);
    memcpy(text, data, size);
    try_link(text);

    struct problem problem;
    snprintf(sender.text, sizeof sender.text, "%s", text);
    const char *link = guest_link(&sender, 0, &(struct plan){0}, &problem);
    if (link) {
        try_link(link);
    }
    free(text);
    return 0;
}
