; The stages with a subnormal addend c, which sf64_fma_r does not normalize. Nor do these claims, since a solver
; is slow to see that one shift undoes another.

; [include product]
; [include fused]
; [functions]
; [include stages]

(define-fun subnormal-addend () Bool
  (and terms (well-formed u) (well-formed v) (= w (sf64_unpack c)) unnormalized))
(define-fun large-product () Bool (and product-matters (bvsgt product-exponent (bvneg (_ bv1022 15)))))

; ---- The sum is normal. Both terms are scaled by 2^-15360, which makes c subnormal in the wide format too.

(define-fun scale () (_ BitVec 15) (_ bv15360 15))
(define-fun scaled-sum () (_ BitVec 70)
  (guarded-sum ((_ to_fp 15 106) (bvsub (fp.to_ieee_bv exact-product) (concat #b0 scale (_ bv0 105))))
               (fp (sign-of c) (_ bv0 15) (concat ((_ extract 51 0) c) (_ bv0 53)))))

(define-fun given.fma-large-product () Bool (and subnormal-addend large-product))
(define-fun cases.fma-large-product () (_ BitVec 3) (band (bvadd product-exponent (_ bv1021 15)) (_ bv3 15)))
(define-fun claim.fma-large-product () Bool
  (and defined (is-fused fused (bvadd scaled-sum (concat #b0 scale (_ bv0 54))))))

; ---- The sum may be subnormal. It is taken in integers, in quarters of the least subnormal: so a guard bit and
; a sticky bit end it. Rounding sees only as much of the stages' result.

; x / 2^count, with the last bit set if anything is lost.
(define-fun jammed ((x (_ BitVec 106)) (count (_ BitVec 15))) (_ BitVec 106)
  (let ((places ((_ zero_extend 91) count)))
    (bvor (bvlshr x places)
          ((_ zero_extend 105) (bit (distinct (bvand x (bvnot (bvshl (bvnot (_ bv0 106)) places))) (_ bv0 106)))))))

(define-fun signed ((negative (_ BitVec 1)) (x (_ BitVec 60))) (_ BitVec 60) (ite (= negative #b1) (bvneg x) x))

; The product's last bit is worth 2^(product-exponent - 104), and a quarter is 2^-1076.
(define-fun product-quarters () (_ BitVec 60)
  (ite (or (is-zero u) (is-zero v))
       (_ bv0 60)
       ((_ extract 59 0) (jammed product (bvsub (bvneg (_ bv972 15)) product-exponent)))))

; The sum, negated if c is negative.
(define-fun quarters () (_ BitVec 60)
  (bvadd (concat (_ bv0 6) ((_ extract 51 0) c) #b00)
         (signed (bvxor (sign u) (sign v) (sign w)) product-quarters)))

(define-fun given.fma-small-product () Bool (and subnormal-addend (not large-product)))
(define-fun cases.fma-small-product () (_ BitVec 3) (band (bvadd product-exponent (_ bv1085 15)) (_ bv3 15)))
(define-fun claim.fma-small-product () Bool
  (let ((flipped ((_ extract 59 59) quarters))
        (digits (guarded (sf64_unrounded.significand fused)))
        (above-least (bvsub ((_ extract 14 0) (sf64_unrounded.exponent fused)) (_ bv1 15))))
    (let ((exact ((_ zero_extend 46) (signed flipped quarters)))
          (found ((_ zero_extend 51) digits)))
      (and defined
           (ite (= quarters (_ bv0 60))
                (is-fused fused (concat (bit (= rounding RTN)) (_ bv0 69)))
                (and (is-fused fused (concat (bvxor (sign w) flipped)
                                             (biased (bvsub above-least (_ bv1022 15)))
                                             ((_ extract 53 0) digits)))
                     (= ((_ extract 54 54) digits) #b1)
                     (ite (bvslt above-least (_ bv0 15))
                          (= exact (jammed found (bvneg above-least)))
                          (= found (jammed exact above-least)))))))))
