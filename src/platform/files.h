/* Whole files in and out, and the two folders that the game needs: its assets and its save. */
#ifndef PLATFORM_FILES_H
#define PLATFORM_FILES_H

#include <stddef.h>
#include <stdint.h>

#include "platform/problem.h"

struct path {
    char text[4096];
};

/* Writes "PATH: what errno says", and returns false. */
bool problem_from_errno(struct problem *problem, const char *path);

/* Makes "folder/name". Fails if that is too long. */
bool path_join(struct path *path, const char *folder, const char *name, struct problem *problem);

/* Reads a file of at most `limit` bytes; a larger one is refused at the limit. Returns the bytes
   with a zero after them, for the caller to free(), or NULL with the cause in `problem`. */
char *files_read(const char *path, size_t limit, size_t *size, struct problem *problem);

/* Replaces a file in one step: whenever the program dies, the file is wholly old or wholly new.
   If `path` is a symbolic link, the file that it leads to is replaced. */
bool files_replace(const char *path, const char *bytes, size_t size, struct problem *problem);

/* Keeps other copies of the game waiting while this one reads a file and replaces it. The file's
   folder must exist. NULL if the lock cannot be had within two seconds. */
struct file_lock *files_lock(const char *path, struct problem *problem);
/* Accepts NULL. */
void files_unlock(struct file_lock *lock);

/* Makes a folder, and those above it, unless they are there. */
bool files_make_folder(const char *path, struct problem *problem);

/* A number that changes when the text of a small file does. It is 0 while there is no such file. */
uint64_t files_stamp(const char *path);

/* The folder where this user's saves belong. */
bool files_preference_folder(struct path *folder, struct problem *problem);

/* The folder that holds levels/ and the art. It is found from the executable, never from the
   working folder: "assets" beside it in a build, or "../share/lanebots" once installed. */
bool files_asset_folder(struct path *folder, struct problem *problem);

#endif
