// pocketfft's own interface for arrays keeps its tables and threads in globals, which exit destroys
// while streams still run, and it knows no planar data. So this file feeds it lines.
#include "libs/fft/core/lines.h"

#include <cstdint>
#include <exception>
#include <optional>
#include <utility>

#define POCKETFFT_NO_MULTITHREADING
#include <pocketfft_hdronly.h>

struct fft_tables {
    virtual ~fft_tables() = default;
    virtual void run(const fft_pass &pass, size_t first_line, size_t end_line) const = 0;
};

namespace {

namespace pocket = pocketfft::detail;

// The offsets of consecutive lines. Dividing for each would cost as much as a short transform.
class LineCursor {
  public:
    LineCursor(const fft_array &array, int along, size_t line) {
        for (int axis = 0, other = 0; axis < FFT_AXES; axis++) {
            if (axis == along || array.lengths[axis] == 1) continue;
            axes_[other++] = {array.lengths[axis], array.strides[axis], line % array.lengths[axis]};
            offset_ += line % array.lengths[axis] * array.strides[axis];
            line /= array.lengths[axis];
        }
    }

    size_t next() {
        size_t current = offset_;
        for (Axis &axis : axes_) {
            offset_ += axis.stride;
            if (++axis.place != axis.length) break;
            offset_ -= axis.length * axis.stride;
            axis.place = 0;
        }
        return current;
    }

  private:
    struct Axis {
        size_t length, stride, place;
    };
    Axis axes_[FFT_AXES - 1] = {};
    size_t offset_ = 0;
};

// A buffer has slots, each with one number of every line. A complex element takes two slots.
template <bool to_buffer, class Real, size_t... lane>
void copy_slot(char *part, const size_t *offsets, Real *slot, std::index_sequence<lane...>) {
    if constexpr (to_buffer) {
        const Real values[] = {*reinterpret_cast<Real *>(part + offsets[lane])...};
        ((slot[lane] = values[lane]), ...);
    } else {
        ((*reinterpret_cast<Real *>(part + offsets[lane]) = slot[lane]), ...);
    }
}

template <bool to_buffer, size_t lanes, class Real>
void copy_lines(const fft_array &array, int axis, LineCursor &cursor, Real *slots) {
    size_t offsets[lanes], step = array.strides[axis];
    for (size_t &offset : offsets) offset = cursor.next();
    constexpr auto each_lane = std::make_index_sequence<lanes>();
    char *real = array.real, *imaginary = array.imaginary;
    const Real *end = slots + array.lengths[axis] * lanes * (imaginary ? 2 : 1);
    if (!imaginary) {
        for (; slots != end; slots += lanes, real += step)
            copy_slot<to_buffer>(real, offsets, slots, each_lane);
        return;
    }
    for (; slots != end; slots += 2 * lanes, real += step, imaginary += step) {
        copy_slot<to_buffer>(real, offsets, slots, each_lane);
        copy_slot<to_buffer>(imaginary, offsets, slots + lanes, each_lane);
    }
}

// The same for a half spectrum that is read as a matrix. See `mirrored_rows`.
template <bool to_buffer, size_t lanes, class Real>
void copy_mirrored(const fft_array &half, size_t rows, size_t columns, size_t line, Real *slots) {
    size_t length = rows * columns, lines = rows / 2 + 1;
    for (size_t lane = 0; lane < lanes; lane++) {
        size_t start = (line + lane) / lines * half.strides[FFT_BATCH];
        Real *slot = slots + lane;
        for (size_t k = (line + lane) % lines; k < length; k += rows, slot += 2 * lanes) {
            bool mirrored = 2 * k > length;
            size_t offset = start + (mirrored ? length - k : k) * half.strides[0];
            Real &real = *reinterpret_cast<Real *>(half.real + offset);
            Real &imaginary = *reinterpret_cast<Real *>(half.imaginary + offset);
            Real sign = mirrored ? -1 : 1;
            (to_buffer ? slot[0] : real) = to_buffer ? real : slot[0];
            (to_buffer ? slot[lanes] : imaginary) = sign * (to_buffer ? imaginary : slot[lanes]);
        }
    }
}

struct Cursors {
    LineCursor in, out;
};

template <class Real> class Tables final : public fft_tables {
  public:
    Tables(enum fft_kind kind, size_t length, size_t turn) : kind_(kind), length_(length) {
        if (kind == FFT_COMPLEX)
            complex_.emplace(length);
        else
            real_.emplace(length);
        if (turn) turns_.emplace(turn);
    }

    // As many lines as fit go through the lanes of vectors, and the rest one by one.
    void run(const fft_pass &pass, size_t first_line, size_t end_line) const override {
        constexpr size_t lanes = pocket::VLEN<Real>::val;
        size_t slots = kind_ == FFT_COMPLEX ? 2 * length_ : length_ + 2, line = first_line;
        pocket::arr<Real> buffer(end_line - line >= lanes ? slots * lanes : slots);
        Cursors cursors = {{*pass.in, pass.axis, line}, {*pass.out, pass.axis, line}};
        for (; line + lanes <= end_line; line += lanes)
            transform<pocket::vtype_t<Real>, lanes>(pass, line, cursors, buffer.data());
        for (; line < end_line; line++) transform<Real, 1>(pass, line, cursors, buffer.data());
    }

  private:
    template <class Slot, size_t lanes>
    void transform(const fft_pass &pass, size_t line, Cursors &cursors, Real *buffer) const {
        // A packed complex line of the output is its own buffer.
        bool in_output = lanes == 1 && kind_ == FFT_COMPLEX && !pass.mirrored_rows &&
                         pass.out->element_bytes == 2 * sizeof(Real) &&
                         pass.out->strides[pass.axis] == 2 * sizeof(Real);
        if (in_output) buffer = reinterpret_cast<Real *>(pass.out->real + cursors.out.next());
        // Real numbers start in slot 1, so that pocketfft's r0 r1 i1 ... needs only r0 moved.
        if (pass.mirrored_rows && pass.inverse)
            copy_mirrored<true, lanes>(*pass.in, pass.mirrored_rows, length_, line, buffer);
        else if (!in_output || pass.in->real != pass.out->real)
            copy_lines<true, lanes>(*pass.in, pass.axis, cursors.in,
                                    kind_ == FFT_FROM_REAL ? buffer + lanes : buffer);
        if (turns_ && kind_ == FFT_TO_REAL) apply_turns(*turns_, pass, line, lanes, buffer);
        transform_slots(pass, reinterpret_cast<Slot *>(buffer));
        if (turns_ && kind_ != FFT_TO_REAL) apply_turns(*turns_, pass, line, lanes, buffer);
        if (pass.mirrored_rows && !pass.inverse)
            copy_mirrored<false, lanes>(*pass.out, pass.mirrored_rows, length_, line, buffer);
        else if (!in_output)
            copy_lines<false, lanes>(*pass.out, pass.axis, cursors.out,
                                     kind_ == FFT_TO_REAL ? buffer + lanes : buffer);
    }

    template <class Slot> void transform_slots(const fft_pass &pass, Slot *slots) const {
        auto scale = static_cast<Real>(pass.scale);
        if (complex_)
            complex_->exec(reinterpret_cast<pocket::cmplx<Slot> *>(slots), scale, !pass.inverse);
        if (!real_) return;
        if (kind_ == FFT_TO_REAL) slots[1] = slots[0];
        real_->exec(slots + 1, scale, kind_ == FFT_FROM_REAL);
        if (kind_ == FFT_TO_REAL) return;
        slots[0] = slots[1];
        slots[1] = slots[length_ + 1] = Slot{};
    }

    void apply_turns(const pocket::sincos_2pibyn<Real> &turns, const fft_pass &pass, size_t line,
                     size_t lanes, Real *buffer) const {
        size_t count = kind_ == FFT_COMPLEX ? length_ : length_ / 2 + 1;
        for (size_t lane = 0; lane < lanes; lane++) {
            size_t j = (line + lane) % pass.in->lengths[0];
            for (size_t k = 0; k < count; k++) {
                Real &real = buffer[2 * k * lanes + lane], &imaginary = (&real)[lanes];
                auto turn = pass.inverse ? turns[j * k] : conj(turns[j * k]);
                auto product = pocket::cmplx<Real>(real, imaginary) * turn;
                real = product.r;
                imaginary = product.i;
            }
        }
    }

    enum fft_kind kind_;
    size_t length_;
    std::optional<pocket::pocketfft_c<Real>> complex_;
    std::optional<pocket::pocketfft_r<Real>> real_;
    std::optional<pocket::sincos_2pibyn<Real>> turns_;
};

} // namespace

fft_tables *fft_tables_create(enum fft_kind kind, size_t real_bytes, size_t length, size_t turn) {
    try {
        if (real_bytes == sizeof(float)) return new Tables<float>(kind, length, turn);
        return new Tables<double>(kind, length, turn);
    } catch (const std::exception &) {
        return nullptr;
    }
}

void fft_tables_destroy(fft_tables *tables) { delete tables; }

bool fft_pass_run(const fft_pass *pass, size_t first_line, size_t end_line) {
    try {
        pass->tables->run(*pass, first_line, end_line);
        return true;
    } catch (const std::exception &) {
        return false;
    }
}
