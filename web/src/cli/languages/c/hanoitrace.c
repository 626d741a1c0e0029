/* Writes the recording of a C or C++ program to file 9. It knows nothing of the puzzle. */
#include "hanoitrace.h"
#include "values.h"

#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
  recordingFile = 9,
  mostVariables = 48,
  mostUnanswered = 20,
  eventCharacters = 64, /* a long record counts as an event for each of these */
};

typedef struct {
  int number, isWatched, isCut;
  const char* name;
  hanoitrace_data data;
  Text recorded;
} Variable;

static struct {
  int isRunning, depth, unanswered, input, output;
  long eventsLeft, mostDepth, mostOutput, unrecordedLeft;
  off_t printed, read, inputSize;
  off_t readAtLastAsk;
  const char* cutBy; /* the limit after which the run goes on unrecorded */
  void (*flush)(void);
  Text pending, result;
  Variable variables[mostVariables];
} run;

static void writeRecords(void) {
  run.eventsLeft -= 1 + (long)run.pending.length / eventCharacters;
  if (run.pending.length > 0 && write(recordingFile, run.pending.bytes, run.pending.length) < 0)
    _exit(1);
  run.pending.length = 0;
}

static void stop(const char* limit) {
  put(&run.pending, "[\"end\",\"");
  put(&run.pending, limit);
  put(&run.pending, "\"]\n");
  writeRecords();
  _exit(0);
}

static void recordState(Variable* variable, const Extent* extent) {
  const Text* text = encode(variable->data, extent);
  Text* recorded = &variable->recorded;
  variable->isCut = value.isCut;
  if (text->length == recorded->length && memcmp(text->bytes, recorded->bytes, text->length) == 0)
    return;
  recorded->length = 0;
  append(recorded, text->bytes, text->length);
  putNumber(&run.pending, "[\"state\",", variable->number);
  put(&run.pending, ",\"");
  put(&run.pending, variable->name);
  put(&run.pending, "\"");
  append(&run.pending, text->bytes, text->length);
  put(&run.pending, "]\n");
}

static void recordOffset(const char* head, int file, off_t* known) {
  const off_t offset = lseek(file, 0, SEEK_CUR);
  if (offset <= *known) return;
  *known = offset;
  putNumber(&run.pending, head, offset);
  put(&run.pending, "]\n");
}

/* What the statement that has just run printed, read and changed. */
static void recordEffects(void) {
  fflush(NULL);
  if (run.flush != NULL) run.flush();
  recordOffset("[\"printed\",", run.output, &run.printed);
  if (run.read < run.inputSize) recordOffset("[\"read\",", run.input, &run.read);
  value.identityCount = 0;
  for (int at = 0; at < mostVariables; ++at) {
    if (run.variables[at].isWatched) recordState(&run.variables[at], &stateExtent);
  }
}

static int isRecording(void) { return run.isRunning && run.cutBy == NULL && !value.isGuarded; }

/* A long list is recorded whole when it is last seen. An array of numbers holds no moves. */
static void release(Variable* variable) {
  if (variable->isWatched && variable->isCut && variable->data.shape[0] == 0)
    recordState(variable, &wholeExtent);
  variable->isWatched = 0;
}

static void finish(void) {
  if (!isRecording()) return;
  recordEffects();
  for (int at = 0; at < mostVariables; ++at) release(&run.variables[at]);
  writeRecords();
  run.isRunning = 0;
}

static void cut(const char* limit) {
  finish();
  put(&run.pending, "[\"cut\"]\n");
  writeRecords();
  run.cutBy = limit;
  dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
}

int hanoitrace_start(void (*flush)(void)) {
  char* settings = getenv("HANOITRACE");
  if (settings == NULL) abort();
  const long version = strtol(settings, &settings, 10);
  long* const limits[] = {&run.eventsLeft, &run.mostDepth, &run.mostOutput, &run.unrecordedLeft};
  for (int at = 0; at < 4; ++at) *limits[at] = strtol(settings, &settings, 10);
  struct stat input;
  run.inputSize = fstat(STDIN_FILENO, &input) == 0 ? input.st_size : 0;
  /* The program may put other files in their place. */
  run.input = dup(STDIN_FILENO);
  run.output = dup(STDOUT_FILENO);
  run.flush = flush;
  run.readAtLastAsk = -1;
  run.isRunning = 1;
  setvbuf(stdin, NULL, _IONBF, 0);
  const struct sigaction guard = {.sa_handler = onBadAddress, .sa_flags = SA_NODEFER};
  sigaction(SIGSEGV, &guard, NULL);
  sigaction(SIGBUS, &guard, NULL);
  atexit(finish);
  return (int)version;
}

void hanoitrace_line(int line, enum hanoitrace_reading reading) {
  if (run.cutBy != NULL && --run.unrecordedLeft < 0) stop(run.cutBy);
  if (!isRecording()) return;
  const int wasUsedUp = run.read >= run.inputSize;
  recordEffects();
  putNumber(&run.pending, "[\"line\",", line);
  put(&run.pending, "]\n");
  const int lacksAnswer = (reading == hanoitrace_hasRead && wasUsedUp) ||
                          (reading == hanoitrace_willRead && run.read >= run.inputSize);
  if (lacksAnswer) put(&run.pending, "[\"ask\",\"\"]\n");
  if (reading != hanoitrace_readsNothing) {
    /* An answer that `scanf` cannot take stays where it is, for ever. */
    const int isStuck = run.read == run.readAtLastAsk;
    if ((lacksAnswer || isStuck) && ++run.unanswered == mostUnanswered) stop("waiting");
    run.readAtLastAsk = run.read;
  }
  writeRecords();
  if (run.eventsLeft < 0 || run.printed > run.mostOutput)
    cut(run.eventsLeft < 0 ? "events" : "output");
}

hanoitrace_mark hanoitrace_enter(int function, int count, const hanoitrace_data* arguments) {
  if (!isRecording()) return 0;
  recordEffects();
  if (++run.depth > run.mostDepth) stop("depth");
  putNumber(&run.pending, "[\"call\",", function);
  for (int at = 0; at < count; ++at) {
    const Text* text = encode(arguments[at], &argumentExtent);
    append(&run.pending, text->bytes, text->length);
  }
  put(&run.pending, "]\n");
  writeRecords();
  return 1;
}

void hanoitrace_result(hanoitrace_data result) {
  if (!isRecording()) return;
  const Text* text = encode(result, &wholeExtent);
  run.result.length = 0;
  append(&run.result, text->bytes, text->length);
}

void hanoitrace_leave(const hanoitrace_mark* call) {
  if (*call == 0 || !isRecording()) return;
  recordEffects();
  --run.depth;
  put(&run.pending, "[\"return\"");
  append(&run.pending, run.result.bytes, run.result.length);
  put(&run.pending, "]\n");
  run.result.length = 0;
  writeRecords();
}

hanoitrace_mark hanoitrace_watch(int variable, const char* name, hanoitrace_data data) {
  if (!isRecording()) return 0;
  int free = -1;
  for (int at = mostVariables - 1; at >= 0; --at) {
    if (!run.variables[at].isWatched) free = at;
    else if (run.variables[at].number == variable) return 0; /* an outer call has it */
  }
  /* One that only points into another is left out. */
  encode(data, &argumentExtent);
  for (size_t at = 0; at < value.identityCount && value.first != 0; ++at) {
    if (value.identities[at] == value.first) return 0;
  }
  if (free < 0) return 0;
  Variable* watched = &run.variables[free];
  *watched = (Variable){variable, 1, 0, name, data, watched->recorded};
  watched->recorded.length = 0;
  recordState(watched, &stateExtent);
  return free + 1;
}

void hanoitrace_release(const hanoitrace_mark* watch) {
  if (*watch == 0 || !isRecording()) return;
  recordEffects();
  release(&run.variables[*watch - 1]);
}
