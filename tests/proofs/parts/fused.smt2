; What the proofs of fma share. Between them they cover all operands:
;
;   fma-sum        the stages give the sum
;   fma-subnormal  they do so too for a subnormal addend that is not normalized
;   fma-rounding   whatever they give is rounded correctly
;   fma-unusual    fma is right for the operands that those three leave out

(define-fun sf64_pair_mul ((x sf64_pair) (y sf64_pair)) sf64_quad (bvshl (multiplied x y) (_ bv19 128)))
(define-fun sf64_pair_mul.defined ((x sf64_pair) (y sf64_pair)) Bool (are-factors x (_ bv8 64) y (_ bv11 64)))

(define-fun product-exponent () (_ BitVec 15) (bvadd (exponent u) (exponent v)))
(define-fun all-finite () Bool (and (is-finite u) (is-finite v) (is-finite w)))

; Two subnormal factors with a zero addend are unusual too.
(define-fun usual () Bool
  (and all-finite (or (not (is-zero w)) product-matters (is-zero u) (is-zero v))))

; The exponent of 1, as the caller counts: packed or unpacked.
(declare-const bias (_ BitVec 32))
(define-fun with-bias ((power (_ BitVec 15))) (_ BitVec 32) (bvadd ((_ sign_extend 17) power) bias))
(define-fun packed () Bool (= bias (_ bv1023 32)))
(define-fun unnormalized () Bool (and packed (is-ordinary w) (is-subnormal w))) ; and w is c, unpacked

(define-fun is-small ((x (_ BitVec 32))) Bool (= x ((_ sign_extend 16) ((_ extract 15 0) x))))
(define-fun is-tame ((x (_ BitVec 32))) Bool (= x ((_ sign_extend 12) ((_ extract 19 0) x)))) ; if junk

; Whether these arguments of the stages stand for u * v + w. A zero term must be the one that moves, and the
; product of two subnormals need only lie far below.
(define-fun are-terms
  ((product-sign (_ BitVec 32)) (factors sf64_factors) (addend-sign (_ BitVec 32)) (addend sf64_fields)) Bool
  (let ((x (sf64_factors.x factors))
        (y (sf64_factors.y factors))
        (gap (bvsub (sf64_factors.exponent factors) (sf64_fields.exponent addend)))
        (zero (or (is-zero u) (is-zero v))))
    (and (= ((_ extract 31 31) product-sign) (bvxor (sign u) (sign v)))
         (are-factors x (_ bv0 64) y (_ bv11 64))
         (= zero (or (= x (_ bv0 64)) (= y (_ bv0 64))))
         (is-small (sf64_factors.exponent factors))
         (=> (not zero) (ite product-matters
                             (= (sf64_factors.exponent factors) (with-bias product-exponent))
                             (bvslt gap (bvneg (_ bv128 32)))))
         (= ((_ extract 31 31) addend-sign) (sign w))
         (= ((_ extract 62 0) (sf64_fields.significand addend))
            (ite unnormalized ((_ extract 62 0) c) ((_ zero_extend 10) (significand w))))
         (is-small (sf64_fields.exponent addend))
         (ite (is-zero w)
              (or zero (bvsgt gap (_ bv0 32)))
              (and (= (sf64_fields.exponent addend) (ite unnormalized (_ bv1 32) (with-bias (exponent w))))
                   (=> zero (bvslt gap (bvneg (_ bv2 32)))))))))

; Whether x is `sum`, the bits of a (_ FloatingPoint 15 55).
(define-fun is-fused ((x sf64_unrounded) (sum (_ BitVec 70))) Bool
  (let ((power (bvsub ((_ extract 68 54) sum) (biased (_ bv0 15))))
        (digits (sf64_unrounded.significand x)))
    (and (= (sf64_unrounded.sign x) (concat ((_ extract 69 69) sum) (_ bv0 31)))
         (ite (= ((_ extract 68 0) sum) (_ bv0 69))
              (and (= digits (_ bv0 128)) (= (sf64_unrounded.exponent x) (_ bv0 32)))
              (and (= ((_ extract 127 116) digits) #x001)
                   (= ((_ extract 53 0) (guarded digits)) ((_ extract 53 0) sum))
                   (= (sf64_unrounded.exponent x) (with-bias power))
                   (bvsgt power (bvneg (_ bv4096 15)))
                   (bvslt power (_ bv2050 15)))))))

; Any arguments for the stages.
(declare-const any-product-sign (_ BitVec 32))
(declare-const any-factors sf64_factors)
(declare-const any-addend-sign (_ BitVec 32))
(declare-const any-addend sf64_fields)
(define-fun terms () Bool (and products usual (are-terms any-product-sign any-factors any-addend-sign any-addend)))

; x + y, cut to 55 bits, the last of them set if anything was cut. Only a zero's sign depends on the mode.
(define-fun guarded-sum ((x (_ FloatingPoint 15 106)) (y (_ FloatingPoint 15 106))) (_ BitVec 70)
  (let ((cut (fp.to_ieee_bv (fp.add RTZ x y))))
    (ite (fp.isZero (fp.add RTZ x y))
         (concat (bit (fp.isNegative (fp.add rounding x y))) (_ bv0 69))
         (concat ((_ extract 120 52) cut)
                 (bit (or (distinct ((_ extract 51 0) cut) (_ bv0 52))
                          (distinct (fp.add RTN x y) (fp.add RTP x y))))))))

; For cases: which of 8 bands holds x. Each is 2^width wide, and the outer two go on for ever.
(define-fun band ((x (_ BitVec 15)) (width (_ BitVec 15))) (_ BitVec 3)
  (let ((index (bvashr x width)))
    (ite (or (not product-matters) (bvslt index (_ bv0 15))) #b000
    (ite (bvsgt index (_ bv7 15)) #b111 ((_ extract 2 0) index)))))
