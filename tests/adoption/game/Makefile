CPPFLAGS += -I.

game: main.o actionlist.o
	$(CC) $(LDFLAGS) -o $@ $^ -lm
