; Conversions, the integral roundings, and scaling by a power of two.

(define-fun claim.bits () Bool
  (and (= (sf64_from_bits long) long)
       (= (sf64_to_bits a) (sf64_pair_of (sf64.hi a) (sf64.lo a)) a)
       (= (sf64_from_words (sf64.hi a) (sf64.lo a)) a)))

(define-fun claim.from-i32 () Bool (= (sf64_from_i32 word) (bits ((_ to_fp 11 53) RNE word))))
(define-fun claim.from-u32 () Bool (= (sf64_from_u32 word) (bits ((_ to_fp_unsigned 11 53) RNE word))))
(define-fun claim.from-i64 () Bool (= (sf64_from_i64_r long mode) (bits ((_ to_fp 11 53) rounding long))))
(define-fun claim.from-u64 () Bool
  (= (sf64_from_u64_r long mode) (bits ((_ to_fp_unsigned 11 53) rounding long))))

(define-fun claim.from-f32 () Bool
  (= (sf64_from_f32_bits word) (bits ((_ to_fp 11 53) RNE ((_ to_fp 8 24) word)))))

(define-fun claim.to-f32 () Bool
  (= (sf64_to_f32_bits_r a mode)
     (ite (fp.isNaN (value a)) #x7FC00000 (fp.to_ieee_bv ((_ to_fp 8 24) rounding (value a))))))

(define-fun short () (_ BitVec 16) ((_ extract 15 0) word))
(define-fun claim.from-16-bits () Bool
  (and (= (sf64_from_f16_bits word) (bits ((_ to_fp 11 53) RNE ((_ to_fp 5 11) short))))
       (= (sf64_from_bf16_bits word) (bits ((_ to_fp 11 53) RNE ((_ to_fp 8 8) short))))))

(define-fun claim.to-16-bits () Bool
  (and (= (sf64_to_f16_bits_r a mode)
          (concat #x0000 (ite (fp.isNaN (value a)) #x7E00 (fp.to_ieee_bv ((_ to_fp 5 11) rounding (value a))))))
       (= (sf64_to_bf16_bits_r a mode)
          (concat #x0000 (ite (fp.isNaN (value a)) #x7FC0 (fp.to_ieee_bv ((_ to_fp 8 8) rounding (value a))))))))

(define-fun integral () Float64 (fp.roundToIntegral rounding (value a)))
(define-fun claim.rint () Bool (= (sf64_rint_r a mode) (bits integral)))

; The rounded value in 66 bits, which hold the range of every integer type.
(define-fun saturated ((lowest (_ BitVec 66)) (highest (_ BitVec 66))) (_ BitVec 66)
  (let ((integer ((_ fp.to_sbv 66) rounding (value a))))
    (ite (fp.isNaN (value a)) (_ bv0 66)
    (ite (fp.geq (fp.abs (value a)) ((_ to_fp 11 53) RNE 18446744073709551616.0))
         (ite (fp.isNegative (value a)) lowest highest)
         (ite (bvslt integer lowest) lowest (ite (bvsgt integer highest) highest integer))))))

(define-fun claim.to-i32 () Bool
  (= ((_ sign_extend 34) (sf64_to_i32_r a mode))
     (saturated ((_ sign_extend 34) #x80000000) ((_ zero_extend 34) #x7FFFFFFF))))
(define-fun claim.to-u32 () Bool
  (= ((_ zero_extend 34) (sf64_to_u32_r a mode)) (saturated (_ bv0 66) ((_ zero_extend 34) #xFFFFFFFF))))
(define-fun claim.to-i64 () Bool
  (= ((_ sign_extend 2) (sf64_to_i64_r a mode))
     (saturated ((_ sign_extend 2) #x8000000000000000) ((_ zero_extend 2) #x7FFFFFFFFFFFFFFF))))
(define-fun claim.to-u64 () Bool
  (= ((_ zero_extend 2) (sf64_to_u64_r a mode))
     (saturated (_ bv0 66) ((_ zero_extend 2) #xFFFFFFFFFFFFFFFF))))

; x * 2^power exactly, in a format whose exponent has room for any int32_t.
(define-fun wide ((x sf64)) (_ FloatingPoint 34 53) ((_ to_fp 34 53) RNE (value x)))
(define-fun scaled ((x sf64) (power (_ BitVec 32))) (_ FloatingPoint 34 53)
  (ite (fp.isNormal (wide x))
       ((_ to_fp 34 53) (bvadd (fp.to_ieee_bv (wide x)) (concat ((_ sign_extend 3) power) (_ bv0 52))))
       (wide x)))

(define-fun claim.ldexp () Bool
  (= (sf64_ldexp_r a word mode) (bits ((_ to_fp 11 53) rounding (scaled a word)))))

(define-fun claim.frexp () Bool
  (let ((fraction (sf64_frexp_result.fraction (sf64_frexp a)))
        (power (sf64_frexp_result.exponent (sf64_frexp a))))
    (ite (fp.isNormal (wide a))
         (and (= (field-of fraction) (_ bv1022 11)) (= (scaled fraction power) (wide a)))
         (and (= fraction (bits (value a))) (= power #x00000000)))))
