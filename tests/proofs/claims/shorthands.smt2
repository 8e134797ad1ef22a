; Each function without a mode, or with a float, is its twin. The others here are their stated expressions.

(define-fun claim.arithmetic-shorthands () Bool
  (and (= (sf64_add a b) (sf64_add_r a b SF64_ROUND_NEAREST))
       (= (sf64_sub a b) (sf64_sub_r a b SF64_ROUND_NEAREST))
       (= (sf64_mul a b) (sf64_mul_r a b SF64_ROUND_NEAREST))
       (= (sf64_div a b) (sf64_div_r a b SF64_ROUND_NEAREST))
       (= (sf64_sqrt a) (sf64_sqrt_r a SF64_ROUND_NEAREST))
       (= (sf64_fma a b c) (sf64_fma_r a b c SF64_ROUND_NEAREST))
       (= (sf64_ldexp a word) (sf64_ldexp_r a word SF64_ROUND_NEAREST))))

(define-fun claim.unpacked-shorthands () Bool
  (and (= (sf64_unp_add u v) (sf64_unp_add_r u v SF64_ROUND_NEAREST))
       (= (sf64_unp_sub u v) (sf64_unp_sub_r u v SF64_ROUND_NEAREST))
       (= (sf64_unp_mul u v) (sf64_unp_mul_r u v SF64_ROUND_NEAREST))
       (= (sf64_unp_div u v) (sf64_unp_div_r u v SF64_ROUND_NEAREST))
       (= (sf64_unp_sqrt u) (sf64_unp_sqrt_r u SF64_ROUND_NEAREST))
       (= (sf64_unp_fma u v w) (sf64_unp_fma_r u v w SF64_ROUND_NEAREST))))

(define-fun claim.integral-shorthands () Bool
  (and (= (sf64_floor a) (sf64_rint_r a SF64_ROUND_DOWN))
       (= (sf64_ceil a) (sf64_rint_r a SF64_ROUND_UP))
       (= (sf64_trunc a) (sf64_rint_r a SF64_ROUND_ZERO))
       (= (sf64_round a) (sf64_rint_r a SF64_ROUND_NEAREST_AWAY))
       (= (sf64_rint a) (sf64_rint_r a SF64_ROUND_NEAREST))))

(define-fun claim.conversion-shorthands () Bool
  (and (= (sf64_from_i64 long) (sf64_from_i64_r long SF64_ROUND_NEAREST))
       (= (sf64_from_u64 long) (sf64_from_u64_r long SF64_ROUND_NEAREST))
       (= (sf64_from_f32 word) (sf64_from_f32_bits word))
       (= (sf64_to_i32 a) (sf64_to_i32_r a SF64_ROUND_ZERO))
       (= (sf64_to_u32 a) (sf64_to_u32_r a SF64_ROUND_ZERO))
       (= (sf64_to_i64 a) (sf64_to_i64_r a SF64_ROUND_ZERO))
       (= (sf64_to_u64 a) (sf64_to_u64_r a SF64_ROUND_ZERO))
       (= (sf64_to_f16_bits a) (sf64_to_f16_bits_r a SF64_ROUND_NEAREST))
       (= (sf64_to_bf16_bits a) (sf64_to_bf16_bits_r a SF64_ROUND_NEAREST))
       (= (sf64_to_f32_r a mode) (sf64_to_f32_bits_r a mode))
       (= (sf64_to_f32 a) (sf64_to_f32_bits a) (sf64_to_f32_bits_r a SF64_ROUND_NEAREST))))

(define-fun claim.expressions () Bool
  (and (= (sf64_clamp a b c) (sf64_min (sf64_max a b) c))
       (= (sf64_fract a) (sf64_sub a (sf64_floor a)))
       (= (sf64_mix a b c) (sf64_add (sf64_mul a (sf64_sub sf64_one c)) (sf64_mul b c)))))

(define-fun claim.mode-numbers () Bool
  (= (concat SF64_ROUND_NEAREST SF64_ROUND_DOWN SF64_ROUND_UP SF64_ROUND_ZERO SF64_ROUND_NEAREST_AWAY)
     (concat #x00000000 #x00000001 #x00000002 #x00000003 #x00000004)))

(define-fun claim.complex-parts () Bool
  (and (= (sf64_complex.re (sf64_complex_of a b)) a) (= (sf64_complex.im (sf64_complex_of a b)) b)))
