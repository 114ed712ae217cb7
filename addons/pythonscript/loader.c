/* Starts CPython inside Godot and hands over to pythonscript.boot.
 *
 * It needs neither Python's nor Godot's headers: libpython is opened at run time, from the path
 * given in pythonscript.cfg beside this library. The environment is neither read nor changed. */
#define _GNU_SOURCE
#define _CRT_SECURE_NO_WARNINGS
#include <stdint.h>
#include <stdio.h>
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

static const char *library_error(const char *path) { return path; }
static void *find_symbol(void *library, const char *name) { return (void *)GetProcAddress(library, name); }
static FILE *open_file(const char *path) { return _wfopen(widen(path), L"rb"); }
static int exists(const char *path) { return GetFileAttributesW(widen(path)) != INVALID_FILE_ATTRIBUTES; }
static int is_absolute(const char *path) { return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':'); }

#else /* Linux and macOS */
#include <dlfcn.h>
#include <stdlib.h>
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

static int fail(const char *what, const char *detail) {
    typedef void (*PrintError)(const char *, const char *, const char *, int32_t, uint8_t);
    char message[2 * PATH_SIZE];
    snprintf(message, sizeof message, "Python cannot start: %s: %s. Run the project's set-up again.", what, detail);
    ((PrintError)engine_function("print_error"))(message, "pythonscript_init", "loader.c", __LINE__, 0);
    return 0;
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

static struct {
    int *Py_UTF8Mode, *Py_IsolatedFlag, *Py_NoSiteFlag;
    wchar_t *(*Py_DecodeLocale)(const char *, size_t *);
    void (*Py_SetPythonHome)(const wchar_t *);
    void (*Py_InitializeEx)(int);
    void *(*PySys_GetObject)(const char *);
    void *(*PyImport_ImportModule)(const char *);
    void *(*PyObject_CallMethod)(void *, const char *, const char *, ...);
    void (*PyErr_Print)(void);
    void *(*PyEval_SaveThread)(void);
    int (*PyGILState_Ensure)(void);
} py;

static int open_python(const char *path) {
    void *library = open_library(path);
    if (!library) return fail("libpython does not load", library_error(path));
#define BIND(name) \
    if (!(*(void **)&py.name = find_symbol(library, #name))) return fail("libpython lacks", #name)
    BIND(Py_UTF8Mode);
    BIND(Py_IsolatedFlag);
    BIND(Py_NoSiteFlag);
    BIND(Py_DecodeLocale);
    BIND(Py_SetPythonHome);
    BIND(Py_InitializeEx);
    BIND(PySys_GetObject);
    BIND(PyImport_ImportModule);
    BIND(PyObject_CallMethod);
    BIND(PyErr_Print);
    BIND(PyEval_SaveThread);
    BIND(PyGILState_Ensure);
    return 1;
}

static LevelCallback python_deinitialize;
static int last_level;

/* Python is never finalised. Keeping the GIL from here on parks its remaining threads, which would
 * otherwise run on while the process takes their libraries apart. */
static void deinitialize(void *userdata, int level) {
    python_deinitialize(userdata, level);
    if (level == last_level) py.PyGILState_Ensure();
}

static unsigned long long address(const void *pointer) { return (uintptr_t)pointer; }

EXPORT uint8_t pythonscript_init(GetProcAddressFunction get_proc_address, void *library, Initialization *init) {
    char libpython[PATH_SIZE], home[PATH_SIZE], runtime[PATH_SIZE];
    engine_function = get_proc_address;
    hooks.ignore = ignore;
    hooks.frame = frame;
    if (!find_own_path(folder)) return fail("cannot find", "the loader's own folder");
    *strrchr(folder, '/') = '\0';
    if (!read_path("libpython", libpython) || !read_path("home", home) || !read_path("runtime", runtime) ||
        !open_python(libpython))
        return 0;

    *py.Py_UTF8Mode = 1;     /* without a locale, files would open as ASCII */
    *py.Py_IsolatedFlag = 1; /* PYTHONPATH and its kin belong to the user's own Python */
    *py.Py_NoSiteFlag = 1;   /* the configuration names every search path */
    py.Py_SetPythonHome(py.Py_DecodeLocale(home, NULL));
    py.Py_InitializeEx(0);

    void *boot = NULL;
    int started = py.PyObject_CallMethod(py.PySys_GetObject("path"), "append", "s", runtime) &&
                  (boot = py.PyImport_ImportModule("pythonscript.boot")) &&
                  py.PyObject_CallMethod(boot, "start", "sKKKK", folder, address((void *)get_proc_address),
                                         address(library), address(init), address(&hooks));
    if (!started) py.PyErr_Print();
    py.PyEval_SaveThread(); /* lets threads run; each callback takes the GIL for itself */
    if (!started) return fail("its traceback is on the standard error", runtime);

    python_deinitialize = init->deinitialize;
    last_level = init->minimum_level;
    init->deinitialize = deinitialize;
    return 1;
}
