// Embind's one use of printf is to name, by its address, a type that was never bound. Ours all
// are, so this stands in for 2 KB that would never run.
extern "C" int siprintf(char* text, const char* /*format*/, ...) {
  *text = '\0';
  return 0;
}
