#pragma once

// Code without Qt marks its texts with these, and lupdate is told their names. Whoever shows such a
// text translates it.

#define SILT_TEXT(text) text
/// Names the translation context of the texts in a class.
#define SILT_TEXT_CONTEXT(name) static_assert(true)
