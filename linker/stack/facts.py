"""What the machine code does not show: where function pointers lead, and how deep recursion goes.

A function is written SOURCE:NAME, as in vm/model/format:put_text, and matched by regular expressions.
"""

import re
from pathlib import Path


def constant(source: str, name: str) -> int:
    """The value of an enumerator in the VM's source, which must be written as a plain number."""
    found = re.search(rf"\b{name} = (\d+) *[,}}]", (Path(__file__).parents[2] / source).read_text(encoding="utf-8"))
    if found is None:
        raise LookupError(f"{source} does not define {name} as a plain number")
    return int(found[1])


PROOF_DEPTH = constant("vm/compile/improve/bounds.c", "DEEPEST_PROOF")

ATTEMPTS = r"vm/runtime/interpret/.*:(attempt|fault)_.*|vm/runtime/machine/attempts:bridge_.*"
THUNKS = r".*thunks:.*"
# A call of a function may be turned to the one here that has its name after the prefix.
STAND_INS = r"vm/runtime/stand_ins/.*:__wrap_.*"
FORGETTERS = r"vm/runtime/machine/(jit/jit:forget|call_cache:call_cache_clear)"
VISITORS = r"vm/runtime/collector/(mark:mark|compact:thread)"

# A call through a pointer reaches the functions whose address is taken in its own source, or by a direct caller.
# These are the exceptions: the first that matches the caller gives the callees.
POINTER_CALLS = [
    (r".*:interrupt_dispatch", r"hal/.*:handle.*"),
    (r".*:hal_system_restart", "nothing: it starts the firmware again on an empty stack"),
    (r"hal/.*rp2040.*:perform", r".*:run_from_ram"),
    (r"hal/.*rp2040.*:handle_alarm", r".*:stall_serve"),
    (r"hal/.*rp2040.*:run_from_ram", r".*:read_id"),
    (r"hal/.*:rom_function", "nothing: the boot ROM's routines push a few words, which the stack has to spare"),
    (r"vm/model/wear/.*", r"hal/common/flash:hal_flash_(erase|write)"),
    (r"hal/.*/ports:.*", r"hal/.*:stop.*"),
    (r"vm/runtime/natives/console:.*", r"vm/runtime/natives/console.*:(send_text|send_bytes|console_share)"),
    (r"vm/runtime/natives/console_sharing:.*", r"vm/runtime/natives/console:send_(text|bytes)"),
    (r"vm/runtime/interpret/handlers_profile:.*", r".*:interpret_(thumb2_)?[A-Z0-9_]+"),
    (r"vm/runtime/interpret/thumb1/handlers:interpret_slowly", ATTEMPTS),
    (r"vm/runtime/interpret/thumb1/handlers:interpret_watch", r"vm/runtime/machine/.*:watch"),
    # The members of VmParts.
    (r".*:boot_main", r".*:(supervisor_start|choose_application)"),
    (r".*:hal_exit", r"boot/update/supervisor:(see_exit|see_server_exit|stand_by)"),
    (r".*:(console_accept|receive)", r"boot/update/supervisor:see_(input|request)"),
    (r".*:__wrap_scheduler_run", r"vm/runtime/stand_ins/one_thread:wait"),
    (r".*:__wrap_scheduler_each_thread", r"vm/runtime/thread/.*:(print_thread|stack_.*)|.*:list_thread"),
    (r".*:scheduler_run", r"boot/update/supervisor:poll_(upload|nothing)"),
    (r".*_FileServer_exchange", r"boot/update/supervisor:exchange"),
    (r".*:clock_handle_interrupt", r"vm/runtime/interpret/profile:sample|.*:retry_rtc"),
    (r".*:hal_reset_expect", r".*:leave_time"),
    (r"vm/vm:(?!vm_report_fault).*", r"(boot/open/parts|vm/runtime/interpret/profile|vm/runtime/machine/.*):start"
     r"|.*:wall_clock_start_sealed"),
    (r"vm/runtime/machine/call_cache:.*", r"vm/runtime/machine/.*:(linked_)?entry"),
    (r"vm/vm:vm_report_fault", r".*:exits_stop"),
    (r"vm/runtime/machine/sites:.*|.*:exits_stop", r"vm/runtime/machine/.*:(linked_)?find"),
    (r"vm/runtime/machine/exits:.*", r"vm/runtime/machine/jit/jit:note_miss"),
    (r"vm/runtime/machine/frames:.*", rf"{VISITORS}|.*:note_slot"),
    (r"vm/runtime/machine/linked:watch", r"vm/runtime/machine/jit/jit:watch"),
    (r".*:compiled_leave", r"vm/runtime/machine/exits:.*"),
    (r".*:stack_(top|next|trim)", r".*:frames_step"),
    (r".*:stack_visit_references", rf".*:frames_visit|{VISITORS}"),
    (r"vm/runtime/loaders/source:.*", r"vm/runtime/machine/jit/jit:note_(override|subclass)"),
    (r"vm/runtime/loaders/evict:.*", FORGETTERS),
    (r"vm/runtime/loaders/unload:.*", rf"{FORGETTERS}|.*:note_slot|{VISITORS}"),
    (r".*:collector_visit_roots", rf"vm/runtime/loaders/unload:(visit_roots|note_slot)|{VISITORS}"),
    (r".*:mark_reachable", r"vm/runtime/loaders/unload:mark_or_unload"),
    (r"vm/runtime/interpret/recover:.*", rf".*:(catch_type|evict_make_room|frames_unwind)|{ATTEMPTS}"),
    (r"vm/runtime/interpret/faults:.*", r".*:custom_describe"),
    (r".*:interpreter_initialize", r".*:verify_and_link"),
    (r".*:classes_load_type", r".*:loader_(load|primitive)"),
    (r".*:classes_load", r".*:loader_load"),
    (r".*:classes_array_of", r".*:loader_array_of"),
    (r".*:classes_primitive", r".*:loader_primitive"),
    (r".*:classes_proxy", r".*:proxy_class"),
    (r".*:classes_prepare", r"vm/runtime/loaders/loading:prepare"),
    (r".*:classes_find_omitted", r".*:find_omitted_file"),
    (r"vm/runtime/natives/class_loader:.*", r".*:custom_(define|find|record)"),
    (r"vm/runtime/natives/reflection:.*", r".*:(verify_and_link|describe_detail|resolve_static|class_static_address)"),
    (r"vm/runtime/natives/vm:.*", r".*:find_main"),
    # Those of FrontServices, ClassSource and Linkage.
    (r".*:front_throw", r".*:throw_error"),
    *((rf".*:front_{name}", rf".*:pending_{name}") for name in ("clear", "is_error")),
    *((rf".*:front_{name}", rf".*:method_area_{name}") for name in ("allocate", "allocate_code", "free")),
    (r".*:scratch_allocate_if_ample", r".*:spare_(room|allocate)"),
    *((rf".*:scratch_{name}", rf".*:spare_{name}") for name in ("allocate", "mark", "release")),
    (r"vm/front/load/loader:.*", r"vm/runtime/loaders/source:(find|is_trusted)"),
    (r"vm/front/load/define:.*", r"vm/runtime/loaders/source:note_defined"),
    (r"vm/front/load/layout:.*", r"vm/runtime/loaders/source:note_override"),
    (r"vm/front/resolve/resolve:.*", r"vm/runtime/loaders/source:literal"),
    *((rf".*:linkage_{name}", rf".*:loaders_{name}") for name in ("bind", "bind_text")),
    (r"vm/front/translate/named:.*", r".*:inline_leaf"),
    (r".*:(linkage_(en|de)code|translate_method)|vm/front/verify/types:.*", "nothing: only the linker sets these"),
    (r"vm/compile/construct/flow:.*", r".*:interpreter_link_early"),
    (r"vm/compile/construct/.*", r"vm/runtime/machine/jit/knowledge:.*"),
    (r"vm/compile/(compile|improve/select):.*", "nothing: only the linker sets these hooks"),
    (r"vm/compile/emit/(registers|moves):.*", r"vm/compile/thumb./.*:(move|constant)"),
    (r"vm/compile/emit/liveness:.*", r"vm/compile/thumb./.*_takes_number"),
    (r"vm/compile/emit/.*", r"vm/compile/thumb./.*"),
    (r".*:longjmp", "nothing: it only goes back"),
    (r"vm/model/format:.*", r".*:put_.*"),
    (r".*:interpret_INVOKE_NATIVE|.*:compiled_(call_(wide_)?|veneer_)(native|brief)|"
     r"vm/runtime/interpret/(calls|thumb./handlers):.*",
     THUNKS + "|vm/runtime/natives/barebean:.*"),
    (r"vm/runtime/interpret/handlers_.*:.*", ATTEMPTS),
    (r"vm/runtime/collector/mark:scan|.*:collector_visit_far_fields",
     r"vm/runtime/collector/(mark:(mark|flag)|compact:thread)"),
    (r"vm/runtime/collector/collector:.*|vm/runtime/thread/stack:.*", VISITORS),
    (r"vm/front/verify/verifier:.*", r"vm/front/verify/.*:arrive"),
]

# Handlers and compiled code hold no C stack when they pass control on. So whatever one of them jumps to through a
# pointer, or is called by compiled code, starts as deep as a function that ENGINE calls.
ENGINE = r".*:interpreter_run"
DISPATCHERS = r"vm/runtime/interpret/(thumb./)?handlers.*|vm/runtime/machine/thumb./routines:.*"
ENGINE_SOURCES = r"vm/runtime/interpret/.*|vm/runtime/machine/.*"
ROUTINES = r"vm/runtime/machine/thumb./routines:.*"
ROUTINE_TABLE = "vm/runtime/machine/linked"

# How many calls of a recursive function can be under way at once.
RECURSION = {
    "attributes_parse": 2,  # A Code attribute and a record's component have attributes.
    "read_table": 3,  # Those may have tables, as a bootstrap method has one of arguments.
    "loader_load": 2,  # An array class loads its element class.
    "loader_load_named": 2,  # A user's loader looks in the library before it runs Java.
    "proves": 1 + PROOF_DEPTH,
}

# Functions that never run while another is under way, although a chain of calls leads there.
NEVER_UNDER = {
    # This binds an instance field or a constructor, never a static member or a call site.
    "accessors_inline": {"resolve_dynamic", "require_initialized"},
    # These share a call through a pointer with other callers.
    "string_from_format_list": {"put_utf8"},
    "attributes_parse": {"read_field", "read_method"},
    # This scans with `flag` alone.
    "mark_by_reversal": {"mark"},
    # This asks only the bootstrap loader.
    "is_absent": {"loader_load_named"},
    # This loads only Object, which is in every firmware.
    "define_derived": {"define_begin", "define_finish"},
    # This calls only String and StringBuilder, which are in every firmware.
    "concat_expand": {"resolve_dynamic", "verify_class", "define_begin", "define_finish"},
}
