/* Starts CPython inside Godot and hands over to pythonscript.boot.
 *
 * It needs neither Python's nor Godot's headers: libpython is opened at run time, from the path
 * given in pythonscript.cfg beside this library. The environment is neither read nor changed. */
#ifdef _WIN32
#define _CRT_SECURE_NO_WARNINGS
#else
#define _GNU_SOURCE
#endif
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

enum { PATH_SIZE = 4096 };

/* ---- The platform. Every path is UTF-8. ---- */

#ifdef _WIN32
#include <windows.h>
#define EXPORT __declspec(dllexport)

static const wchar_t *widen(const char *text) {
    static wchar_t wide[PATH_SIZE];
    return MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, PATH_SIZE) ? wide : L"";
}

static int find_own_path(char *path) {
    HMODULE self;
    wchar_t wide[PATH_SIZE];
    DWORD how = GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT;
    if (!GetModuleHandleExW(how, (LPCWSTR)(uintptr_t)find_own_path, &self) ||
        !GetModuleFileNameW(self, wide, PATH_SIZE) ||
        !WideCharToMultiByte(CP_UTF8, 0, wide, -1, path, PATH_SIZE, NULL, NULL))
        return 0;
    for (char *c = path; *c; c++)
        if (*c == '\\') *c = '/';
    return 1;
}

static void *open_library(const char *path) {
    wchar_t full[PATH_SIZE]; /* LoadLibraryEx wants backslashes and no ".." */
    if (!GetFullPathNameW(widen(path), PATH_SIZE, full, NULL)) return NULL;
    return LoadLibraryExW(full, NULL, LOAD_WITH_ALTERED_SEARCH_PATH);
}

static const char *library_error(const char *path) {
    static char text[PATH_SIZE + 32];
    snprintf(text, sizeof text, "%s (Windows error %lu)", path, GetLastError());
    return text;
}

static void *find_symbol(void *library, const char *name) { return (void *)GetProcAddress(library, name); }
static FILE *open_file(const char *path) { return _wfopen(widen(path), L"rb"); }
static int exists(const char *path) { return GetFileAttributesW(widen(path)) != INVALID_FILE_ATTRIBUTES; }
static int is_absolute(const char *path) { return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':'); }

/* A game on Windows has no console to print to. A headless run has nobody to close the box. */
static void show_failure(const char *message) {
    if (!wcsstr(GetCommandLineW(), L"--headless"))
        MessageBoxW(NULL, widen(message), L"The game cannot start", MB_OK | MB_ICONERROR | MB_SETFOREGROUND);
}

#else /* Linux and macOS */
#include <dlfcn.h>
#include <unistd.h>
#define EXPORT __attribute__((visibility("default")))

static int find_own_path(char *path) {
    Dl_info self;
    return dladdr((void *)find_own_path, &self) && realpath(self.dli_fname, path);
}

/* RTLD_GLOBAL, because extension modules such as numpy's expect Python's symbols in the process. */
static void *open_library(const char *path) { return dlopen(path, RTLD_NOW | RTLD_GLOBAL); }
static const char *library_error(const char *path) { return (void)path, dlerror(); }
static void *find_symbol(void *library, const char *name) { return dlsym(library, name); }
static FILE *open_file(const char *path) { return fopen(path, "rb"); }
static int exists(const char *path) { return access(path, F_OK) == 0; }
static int is_absolute(const char *path) { return path[0] == '/'; }
static void show_failure(const char *message) { (void)message; }
#endif

/* ---- The engine. ---- */

typedef void *(*GetProcAddressFunction)(const char *name);
typedef void (*LevelCallback)(void *userdata, int level);
typedef struct { /* GDExtensionInitialization */
    int minimum_level;
    void *userdata;
    LevelCallback initialize, deinitialize;
} Initialization;

static GetProcAddressFunction engine_function;

/* Calls Engine.is_editor_hint(), which needs no Python. */
static int in_editor(void) {
    typedef void (*NewName)(void *, const char *, uint8_t);
    typedef void *(*GetSingleton)(const void *);
    typedef void *(*GetMethod)(const void *, const void *, int64_t);
    typedef void (*Call)(void *, void *, const void *, void *);
    const int64_t hash = 36873697; /* of every constant method that takes nothing and returns a bool */
    static void *engine, *method;
    uint8_t answer = 0;
    NewName new_name = (NewName)engine_function("string_name_new_with_latin1_chars");
    new_name(&engine, "Engine", 1);
    new_name(&method, "is_editor_hint", 1);
    void *singleton = ((GetSingleton)engine_function("global_get_singleton"))(&engine);
    void *bound = ((GetMethod)engine_function("classdb_get_method_bind"))(&engine, &method, hash);
    if (singleton && bound) ((Call)engine_function("object_method_bind_ptrcall"))(bound, singleton, NULL, &answer);
    return answer;
}

/* Reports why Python cannot start. A game ends there, as none of its scripts could run. The editor
 * goes on, so that scenes can be edited and the set-up can be run from it. */
static int fail(const char *what, const char *detail) {
    typedef void (*PrintError)(const char *, const char *, const char *, int32_t, uint8_t);
    char message[2 * PATH_SIZE];
    snprintf(message, sizeof message, "Python cannot start: %s: %s. Run the project's set-up again, or unpack the game afresh.",
             what, detail);
    ((PrintError)engine_function("print_error"))(message, "pythonscript_init", "loader.c", __LINE__, 0);
    if (in_editor()) return 0;
    fflush(NULL);
    show_failure(message);
    _Exit(EXIT_FAILURE);
}

/* Virtual methods that the engine calls on every frame or thread. Answering them here spares it
 * the wait for the GIL. The layout is repeated in pythonscript/build/digest.py. */
static struct {
    void (*ignore)(void *, const void *, void *);
    void (*frame)(void *, const void *, void *);
    void (*run_pending)(void);
    volatile int pending;
} hooks;

static void ignore(void *self, const void *arguments, void *result) { (void)self, (void)arguments, (void)result; }

static void frame(void *self, const void *arguments, void *result) {
    ignore(self, arguments, result);
    if (hooks.pending) hooks.run_pending();
}

/* ---- The configuration: lines of key=path. ---- */

static char folder[PATH_SIZE];

/* A macOS app may keep only code beside the library, so there the configuration is in Resources. */
static int find_configuration(void) {
    char file[2 * PATH_SIZE];
    if (!find_own_path(folder)) return fail("cannot find", "the loader's own folder");
    *strrchr(folder, '/') = '\0';
    snprintf(file, sizeof file, "%s/pythonscript.cfg", folder);
    if (exists(file)) return 1;
    snprintf(file, sizeof file, "%s/../Resources/pythonscript.cfg", folder);
    if (exists(file) && strlen(file) < PATH_SIZE) strcat(folder, "/../Resources");
    return 1;
}

static int read_path(const char *key, char *path) {
    char line[2 * PATH_SIZE];
    snprintf(line, sizeof line, "%s/pythonscript.cfg", folder);
    FILE *file = open_file(line);
    if (!file) return fail("no such file", line);
    size_t length = strlen(key);
    int found = 0;
    while (!found && fgets(line, sizeof line, file)) found = !strncmp(line, key, length) && line[length] == '=';
    fclose(file);
    if (!found) return fail("pythonscript.cfg lacks the entry", key);
    for (char *end = strchr(line, '\0'); strchr(" \t\r\n", end[-1]);) *--end = '\0';
    const char *value = line + length + 1;
    int size = is_absolute(value) ? snprintf(path, PATH_SIZE, "%s", value)
                                  : snprintf(path, PATH_SIZE, "%s/%s", folder, value);
    if (size >= PATH_SIZE) return fail("the path is too long", key);
    return exists(path) || fail("no such file or folder", path);
}

/* ---- Python. ---- */

static void *libpython;

/* Declares a variable that has the name of a symbol in libpython and holds its address. */
#define BIND(type, name, parameters) \
    type(*name) parameters = find_symbol(libpython, #name); \
    if (!name) return fail("libpython lacks", #name)

/* Both ways of starting ask for the same interpreter: in UTF-8 mode, or without a locale files would
 * open as ASCII; isolated, since PYTHONPATH and its kin belong to the user's own Python; without
 * `site`, since the configuration names every search path; and leaving the locale to the engine. */

static int start_since_3_14(const char *home) {
    BIND(void *, PyInitConfig_Create, (void));
    BIND(int, PyInitConfig_SetInt, (void *, const char *, int64_t));
    BIND(int, PyInitConfig_SetStr, (void *, const char *, const char *));
    BIND(int, PyInitConfig_GetError, (void *, const char **));
    BIND(void, PyInitConfig_Free, (void *));
    BIND(int, Py_InitializeFromInitConfig, (void *));

    void *config = PyInitConfig_Create(); /* isolated by default */
    if (!config) return fail("out of memory", "PyInitConfig_Create");
    int failed = PyInitConfig_SetInt(config, "utf8_mode", 1) || PyInitConfig_SetInt(config, "site_import", 0) ||
                 PyInitConfig_SetStr(config, "home", home) || Py_InitializeFromInitConfig(config);
    const char *reason;
    if (failed) fail(PyInitConfig_GetError(config, &reason) ? reason : "no reason was given", home);
    PyInitConfig_Free(config);
    return !failed;
}

/* These layouts are the same in 3.11, 3.12 and 3.13. That of PyConfig is not, hence the flags. */
typedef struct {
    int type;
    const char *function, *message;
    int exit_code;
} PyStatus;

typedef struct {
    int preset, parse_argv, isolated, use_environment, configure_locale, coerce_c_locale, coerce_c_locale_warn;
#ifdef _WIN32
    int legacy_windows_fs_encoding;
#endif
    int utf8_mode, dev_mode, allocator;
} PyPreConfig;

static int start_before_3_14(const char *home) {
    BIND(void, PyPreConfig_InitIsolatedConfig, (PyPreConfig *));
    BIND(PyStatus, Py_PreInitialize, (const PyPreConfig *));
    BIND(int, Py_IsolatedFlag, /* a variable */);
    BIND(int, Py_NoSiteFlag, /* a variable */);
    BIND(wchar_t *, Py_DecodeLocale, (const char *, size_t *));
    BIND(void, Py_SetPythonHome, (const wchar_t *));
    BIND(void, Py_InitializeEx, (int));

    PyPreConfig config;
    PyPreConfig_InitIsolatedConfig(&config);
    config.utf8_mode = 1;
    PyStatus status = Py_PreInitialize(&config); /* from here on, Py_DecodeLocale reads UTF-8 */
    if (status.type) return fail(status.message, "Py_PreInitialize");
    *Py_IsolatedFlag = *Py_NoSiteFlag = 1;
    Py_SetPythonHome(Py_DecodeLocale(home, NULL));
    Py_InitializeEx(0);
    return 1;
}

static unsigned long long address(const void *pointer) { return (uintptr_t)pointer; }

static int boot(const char *runtime, void *library, Initialization *init) {
    BIND(void *, PySys_GetObject, (const char *));
    BIND(void *, PyImport_ImportModule, (const char *));
    BIND(void *, PyObject_CallMethod, (void *, const char *, const char *, ...));
    BIND(void, PyErr_Print, (void));
    BIND(void *, PyEval_SaveThread, (void));

    void *module = NULL;
    int started = PyObject_CallMethod(PySys_GetObject("path"), "append", "s", runtime) &&
                  (module = PyImport_ImportModule("pythonscript.boot")) &&
                  PyObject_CallMethod(module, "start", "sKKKK", folder, address((void *)engine_function),
                                      address(library), address(init), address(&hooks));
    if (!started) PyErr_Print();
    PyEval_SaveThread(); /* lets threads run; each callback takes the GIL for itself */
    return started || fail("its traceback is on the standard error", runtime);
}

static int (*take_gil)(void);
static LevelCallback python_deinitialize;
static int last_level;

/* Python is never finalised. Keeping the GIL from here on parks its remaining threads, which would
 * otherwise run on while the process takes their libraries apart. */
static void deinitialize(void *userdata, int level) {
    python_deinitialize(userdata, level);
    if (level == last_level) take_gil();
}

EXPORT uint8_t pythonscript_init(GetProcAddressFunction get_proc_address, void *library, Initialization *init) {
    char path[PATH_SIZE], home[PATH_SIZE], runtime[PATH_SIZE];
    engine_function = get_proc_address;
    hooks.ignore = ignore;
    hooks.frame = frame;
    if (!find_configuration()) return 0;
    if (!read_path("libpython", path) || !read_path("home", home) || !read_path("runtime", runtime)) return 0;
    if (!(libpython = open_library(path))) return fail("libpython does not load", library_error(path));

    BIND(int, PyGILState_Ensure, (void));
    int started = find_symbol(libpython, "PyInitConfig_Create") ? start_since_3_14(home) : start_before_3_14(home);
    if (!started || !boot(runtime, library, init)) return 0;

    take_gil = PyGILState_Ensure;
    python_deinitialize = init->deinitialize;
    last_level = init->minimum_level;
    init->deinitialize = deinitialize;
    return 1;
}
